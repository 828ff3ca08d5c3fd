package hud

import (
	"image"
	"image/color"
	"math"

	"altair/assets"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

const (
	chestPanelWidth  = 244
	chestStripHeight = 37
	smallChestSprite = "pickup/small-chest"
	gainRowHeight    = 22
	// popDuration is how long something that has just appeared takes to settle.
	popDuration = fixed.Second / 6
)

func (r *chestReveal) isOpened() bool { return r.age >= r.opensAt() }

// showsJackpot keeps a jackpot a surprise until the lid opens.
func (r *chestReveal) showsJackpot() bool { return r.chest.IsJackpot && r.isOpened() }

func (r *chestReveal) title(c *canvas.Canvas) (string, color.RGBA) {
	if r.showsJackpot() {
		return i18n.T("chest.jackpot"), canvas.Mix(canvas.Gold, assets.Arcane[2], c.Pulse(fixed.Second))
	}
	return i18n.T("chest.title"), canvas.Gold
}

// drawPanel grows with each gain, so that its size gives nothing away.
func (r *chestReveal) drawPanel(ctx context) {
	const titleHeight, lineHeight, hintHeight = 20, 13, 15
	c, area := ctx.Canvas, ctx.Canvas.Bounds()
	area.Max.Y = footerBox(area).Min.Y
	fixedHeight, paysCoins := 2*canvas.Padding+titleHeight+hintHeight, ctx.View.Confirmed.PaysCoins()
	if paysCoins {
		fixedHeight += lineHeight
	}
	if r.chest.HasRelic {
		fixedHeight += lineHeight
	}
	zoom := min(max((area.Dy()-fixedHeight-len(r.gains)*gainRowHeight)/20, 1), 3)
	rowsHeight := 0
	for i := range r.gains {
		rowsHeight += int(gainRowHeight * tickFraction(r.age-r.gainAt(i)+popDuration, popDuration))
	}
	panel := canvas.Centered(area, chestPanelWidth, fixedHeight+20*zoom+rowsHeight)
	c.DimWindow(0.65)
	title, clr := r.title(c)
	if r.isOpened() {
		r.drawCelebration(c, panel, clr)
	}
	c.Fill(panel.Inset(1), canvas.Dark)
	box := c.DrawPanel(panel)
	c.DrawOutline(panel, clr)
	titleLine := canvas.CutTop(&box, titleHeight)
	r.drawChest(c, canvas.CutTop(&box, 20*zoom), zoom)
	c.DrawText(titleLine, canvas.Display.WithColor(clr).Centered(), title)
	widget.DrawHints(c, canvas.CutBottom(&box, hintHeight).Add(image.Pt(0, 2)), ctx.Hint(r.nextStep(), action.Accept))
	if r.chest.HasRelic {
		if line := canvas.CutBottom(&box, lineHeight); r.age >= r.endsAt() {
			widget.DrawCenteredIconLabel(c, line, "glyph/crown", canvas.Body.WithColor(canvas.Gold), i18n.T("chest.relic_follows"))
		}
	}
	if paysCoins && r.age >= r.gainAt(len(r.gains)) {
		line := canvas.CutBottom(&box, lineHeight)
		widget.DrawCenteredIconLabel(c, line, "glyph/coin", canvas.Heading.WithColor(canvas.Gold), i18n.T("hud.coin_reward", r.shownCoins()))
	}
	for i, gain := range r.gains[:r.shownGains()] {
		gain.drawRow(c, canvas.CutTop(&box, gainRowHeight), tickFraction(r.age-r.gainAt(i), popDuration))
	}
}

// nextStep is what a press does now.
func (r *chestReveal) nextStep() msg.ID {
	switch {
	case r.age < r.endsAt():
		return "chest.skip"
	case r.chest.HasRelic:
		return "chest.choose_relic"
	}
	return "chest.close"
}

// drawChest shakes the chest harder and harder, and then makes it jump as it opens.
func (r *chestReveal) drawChest(c *canvas.Canvas, box image.Rectangle, zoom int) {
	sprite := canvas.SpriteOptions{Name: "pickup/chest", Zoom: zoom}
	if r.chest.IsSmall {
		sprite.Name = smallChestSprite
	}
	if r.isOpened() {
		drawRays(c, canvas.Center(box), box.Dy(), canvas.Gold)
		sprite.Frame = 1
		box = box.Sub(image.Pt(0, int(2*float64(zoom)*math.Sin(math.Pi*tickFraction(r.age-r.opensAt(), popDuration)))))
	} else {
		sprite.Rotation = 0.2 * tickFraction(r.age, r.opensAt()) * math.Sin(float64(r.age))
	}
	c.DrawSpriteWith(box, sprite)
}

func drawRays(c *canvas.Canvas, center image.Point, radius int, clr color.RGBA) {
	c.DrawRays(center, radius, float64(c.Now)/float64(2*fixed.Second), canvas.Fade(clr, 0.8))
}

// drawCelebration throws coins up from behind the panel. A jackpot throws many more, with gems, and goes on throwing them.
func (r *chestReveal) drawCelebration(c *canvas.Canvas, panel image.Rectangle, clr color.RGBA) {
	const flight, jackpotThrows = 3 * fixed.Second / 2, 70
	count, sprites, center := 14, []string{"pickup/coin"}, canvas.Center(panel)
	if r.chest.IsJackpot {
		count, sprites = jackpotThrows, []string{"pickup/coin", "pickup/gem-5", "pickup/coin", "pickup/gem-25", "pickup/coin"}
		drawRays(c, center, chestPanelWidth/2+int(220*tickFraction(r.age-r.opensAt(), fixed.Second/2)), clr)
	}
	for i := range count {
		age := r.age - r.opensAt() - fixed.Ticks(i)*flight/jackpotThrows
		if age < 0 || age >= flight && !r.chest.IsJackpot {
			continue
		}
		// The golden ratio spreads the throws evenly, with no pattern to see.
		t, spread := tickFraction(age%flight, flight), math.Mod(float64(i)*math.Phi, 1)
		x, y := float64(1-i%2*2)*(150+220*spread)*t, (-430-180*math.Mod(float64(i)*math.Sqrt2, 1))*t+720*t*t
		c.Opacity = min(4*(1-t), 1)
		c.DrawSpriteWith(canvas.BoxAround(center.Add(image.Pt(int(x), int(y))), 2, 2),
			canvas.SpriteOptions{Name: sprites[i%len(sprites)], Frame: int(age) / 6, Zoom: 2})
	}
	c.Opacity = 1
}

// drawIcon flares as the gain appears. Settled goes from 0 to 1.
func (g chestGain) drawIcon(c *canvas.Canvas, box image.Rectangle, settled float64) {
	background, border := assets.Night[1], canvas.Amber
	if g.evolved {
		background, border = canvas.Mix(assets.Arcane[0], assets.Arcane[1], c.Pulse(fixed.Second)), canvas.Gold
	}
	c.DrawRaisedTile(box, canvas.Mix(canvas.Gold, background, settled), border)
	c.DrawSprite(box, "icon/"+g.look)
	if settled < 1 {
		c.DrawOutline(box.Inset(-int(5*settled)), canvas.Fade(canvas.Gold, 0.49*(1-settled)))
	}
}

func (g chestGain) drawRow(c *canvas.Canvas, row image.Rectangle, settled float64) {
	canvas.CutBottom(&row, 2)
	c.Fill(row, canvas.Fade(canvas.Dark, 0.45))
	g.drawIcon(c, canvas.CutLeft(&row, smallIconSize), settled)
	row = canvas.Centered(row, row.Dx()-2*margin, 2*canvas.LineHeight)
	title, clr := canvas.CutTop(&row, canvas.LineHeight), canvas.Good
	if g.evolved {
		clr = canvas.Gold
	}
	c.DrawInlineRight(&title, canvas.Body.WithColor(canvas.Info), i18n.T("cards.level_jump", max(g.level, 1)-1, g.level))
	c.DrawText(title, canvas.Body.WithColor(canvas.Bright), g.name)
	c.DrawText(row, canvas.Body.WithColor(clr), c.Shorten(row, g.detail))
}

// stripBox is among the notices, or in a shared view above the player's corner and cards. It is empty if there is no room.
func stripBox(ctx context, f *drawSpace) image.Rectangle {
	if ctx.sharesView() {
		below := ctx.cornerStack().Union(ctx.cards.status)
		return canvas.Box(below.Min.X, below.Min.Y-1-chestStripHeight, below.Dx(), chestStripHeight)
	}
	if f.notices.Dy() <= chestStripHeight {
		return image.Rectangle{}
	}
	return canvas.Centered(canvas.CutTop(&f.notices, chestStripHeight+1), min(f.notices.Dx(), chestPanelWidth), chestStripHeight)
}

// drawStrip shows the gains' icons beside the chest. It names them all underneath, or only the latest if they do not fit.
func (r *chestReveal) drawStrip(ctx context, f *drawSpace) {
	c, strip := ctx.Canvas, stripBox(ctx, f)
	if strip.Empty() {
		return
	}
	title, clr := r.title(c)
	c.Opacity = min(tickFraction(r.age, popDuration), tickFraction(r.chest.Timer, fadeDuration), ctx.panelOpacity(strip))
	c.MarkOverlay(strip)
	c.DrawRaisedTile(strip, canvas.Fade(canvas.Dark, 0.85), clr)
	for i := 0; r.showsJackpot() && i < 8; i++ {
		drawDiamond(c, pointOnEdge(strip, math.Mod(float64(c.Now)/float64(3*fixed.Second)+float64(i)/8, 1)), 2, clr)
	}
	box := strip.Inset(3)
	caption := canvas.CutBottom(&box, canvas.LineHeight)
	r.drawChest(c, canvas.CutLeft(&box, 22), 1)
	if r.age >= r.gainAt(len(r.gains)) && ctx.View.Confirmed.PaysCoins() {
		coins := i18n.Number(r.shownCoins())
		widget.DrawIconLabel(c, new(canvas.CutRight(&caption, widget.GlyphSize+3+c.TextWidth(canvas.Body, coins))), "glyph/coin", canvas.Body.WithColor(canvas.Gold), coins)
	}
	names, pitch := []string{}, min(smallIconSize+2, box.Dx()/world.MaxChestGains)
	for i, gain := range r.gains[:r.shownGains()] {
		gain.drawIcon(c, canvas.Centered(canvas.CutLeft(&box, pitch), pitch-1, smallIconSize), tickFraction(r.age-r.gainAt(i), popDuration))
		if names = append(names, i18n.T("chest.gain", gain.name, gain.level)); gain.evolved {
			names[i] = gain.detail
		}
	}
	if c.TextWidth(canvas.Body, title) <= box.Dx()-margin {
		canvas.CutRight(&box, margin)
		c.DrawText(box, canvas.Heading.WithColor(clr).RightAligned(), title)
	}
	if len(names) > 0 {
		text := c.FirstTextThatFits(caption, i18n.List(names...), names[len(names)-1])
		c.DrawText(caption, canvas.Body.WithColor(canvas.Bright), c.Shorten(caption, text))
	}
}
