package runsummary

import (
	"cmp"
	"image"
	"math"
	"slices"

	"altair/assets"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/ruletext"
	"altair/ui/internal/widget"
)

// maxPairCards is the pairs of four players. A larger party shows only those of the selected player.
const maxPairCards = 6

// pair is two teammates, and what they did together.
type pair struct {
	seats [2]world.SeatID
	*world.Pair
}

func (p pair) damage() int64 { return p.ReactionDamage + p.BondDamage }

// pairs is highest in damage first.
func (r *Report) pairs() (pairs []pair) {
	for _, seats := range r.world.TeammatePairs(r.party) {
		pairs = append(pairs, pair{seats, r.world.Run.Pair(seats[0], seats[1])})
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(b.damage(), a.damage()) })
	return pairs
}

func (r *Report) hasTeamwork() bool {
	return slices.ContainsFunc(r.pairs(), func(p pair) bool { return *p.Pair != world.Pair{} })
}

func (r *Report) drawTogether(c *canvas.Canvas, box image.Rectangle, hero *world.Hero) {
	canvas.CutTop(&box, 2)
	pairs := r.pairs()
	if len(pairs) == 0 {
		r.drawReactions(c, box, hero)
		return
	}
	best := pairs[0]
	if len(pairs) > maxPairCards {
		pairs = slices.DeleteFunc(pairs, func(p pair) bool { return !slices.Contains(p.seats[:], hero.Seat) })
	}
	rows := 1
	if len(pairs) > maxPairCards/2 {
		rows = 2
	}
	columns := (len(pairs) + rows - 1) / rows
	box = canvas.Centered(box, min(box.Dx(), columns*box.Dx()/2), box.Dy())
	for i, p := range pairs {
		isBest := p == best && p.damage() > 0 && r.party.Count() > 2
		r.drawPair(c, canvas.Column(canvas.Row(box, i/columns, rows, 3), i%columns, columns, 3), p, isBest)
	}
}

// drawPair draws two faces joined by a line in their colours, over what they did.
func (r *Report) drawPair(c *canvas.Canvas, card image.Rectangle, p pair, isBest bool) {
	const tallCard, largePortrait = 100, 68
	border := assets.Night[3]
	if isBest {
		border = canvas.Mix(canvas.Amber, canvas.Gold, c.Pulse(2*fixed.Second))
	}
	c.DrawRaisedTile(card, assets.Night[1], border)
	for i, seat := range p.seats {
		c.Fill(canvas.Column(card.Inset(1), i, 2, 0), canvas.Fade(widget.SeatColor(c, seat), 0.1))
	}
	box := card.Inset(3)
	var gap image.Rectangle
	if card.Dy() >= tallCard {
		gap = r.drawPortraits(c, canvas.CutTop(&box, largePortrait+canvas.LineHeight+3), p, largePortrait)
	} else {
		gap = r.drawFaces(c, canvas.CutTop(&box, widget.FaceSize+1), p)
	}
	drawLink(c, gap, p)
	if isBest {
		c.DrawSprite(gap, "glyph/crown")
	}
	r.drawDeeds(c, box, p)
}

// drawPortraits returns the gap between the two.
func (r *Report) drawPortraits(c *canvas.Canvas, box image.Rectangle, p pair, size int) image.Rectangle {
	names := canvas.CutBottom(&box, box.Dy()-size)
	for i, frame := range [...]image.Rectangle{canvas.CutLeft(&box, size), canvas.CutRight(&box, size)} {
		seat := p.seats[i]
		widget.DrawPortrait(c, frame, &r.world.Rules.Classes[r.world.Heroes[seat].Class], widget.SeatColor(c, seat))
		widget.DrawSeatMarker(c, canvas.Box(frame.Min.X+2, frame.Min.Y+2, widget.GlyphSize, widget.GlyphSize), seat)
		style, name := canvas.Body.WithColor(widget.NameColor(c, r.world, seat)), canvas.Column(names, i, 2, widget.Gap)
		if i == 1 {
			style = style.RightAligned()
		}
		c.DrawText(name, style, c.Shorten(name, widget.SeatName(&r.world.Seats[seat])))
	}
	return box
}

// drawFaces returns the gap between the two, which are in the middle with their names on the outside.
func (r *Report) drawFaces(c *canvas.Canvas, line image.Rectangle, p pair) image.Rectangle {
	gapWidth := line.Dx() / 7
	for i, seat := range p.seats {
		half, style, cut := canvas.Column(line, i, 2, gapWidth), canvas.Body.WithColor(widget.NameColor(c, r.world, seat)), canvas.CutLeft
		if i == 0 {
			style, cut = style.RightAligned(), canvas.CutRight
		}
		c.DrawSprite(cut(&half, widget.FaceSize+2), "face/"+r.world.Rules.Classes[r.world.Heroes[seat].Class].Look)
		c.DrawText(half, style, c.Shorten(half, widget.SeatName(&r.world.Seats[seat])))
	}
	return canvas.Centered(line, gapWidth, line.Dy())
}

// drawLink draws two strands that twist from one hero's colour to the other's. They lie flat for a pair that did nothing together.
func drawLink(c *canvas.Canvas, gap image.Rectangle, p pair) {
	height := float64(gap.Dy()) / 5
	if *p.Pair == (world.Pair{}) {
		height = 0
	}
	for x := range gap.Dx() {
		along := float64(x) / float64(gap.Dx())
		clr := canvas.Mix(widget.SeatColor(c, p.seats[0]), widget.SeatColor(c, p.seats[1]), along)
		swing := int(math.Round(height * math.Sin(math.Pi*along) * math.Sin(3*math.Pi*along-float64(c.Now)/12)))
		for _, y := range [...]int{swing, -swing} {
			c.Fill(canvas.Box(gap.Min.X+x, canvas.Center(gap).Y+y-1, 1, 2), clr)
		}
	}
}

// drawDeeds draws a line for each kind of teamwork. Those that the pair never did are faint.
func (r *Report) drawDeeds(c *canvas.Canvas, box image.Rectangle, p pair) {
	bonded := p.BondTicks.String()
	deeds := [...]struct {
		glyph       string
		long, short msg.Message
		done        bool
		damage      int64
	}{
		{
			"element/storm", msg.New("summary.pair_reactions", p.Reactions), msg.New("summary.pair_reactions_short", p.Reactions),
			p.Reactions > 0, p.ReactionDamage,
		},
		{"glyph/clock", msg.New("summary.pair_bonded", bonded), msg.New("common.verbatim", bonded), p.BondTicks > 0, p.BondDamage},
		{"glyph/downed", msg.New("summary.pair_rescues", p.Rescues), msg.New("common.number", p.Rescues), p.Rescues > 0, 0},
		{"glyph/heart", msg.New("summary.pair_healing", p.Healing), msg.New("common.number", p.Healing), p.Healing > 0, 0},
	}
	for i, deed := range deeds {
		line, glyph, clr := canvas.Row(box, i, len(deeds), 0), canvas.SpriteOptions{Name: deed.glyph}, canvas.Bright
		if !deed.done {
			glyph.Tint, clr = canvas.Faint, canvas.Faint
		}
		c.DrawSpriteWith(canvas.CutLeft(&line, widget.GlyphSize), glyph)
		canvas.CutLeft(&line, 3)
		if dealt := r.animatedDamageText(deed.damage); deed.damage > 0 {
			half := canvas.Column(line, 1, 2, widget.Gap)
			c.DrawInlineRight(&line, canvas.Body.WithColor(canvas.Amber), c.FirstTextThatFits(half, i18n.T("summary.pair_damage", dealt), dealt))
			canvas.CutRight(&line, widget.Gap)
		}
		c.DrawText(line, canvas.Body.WithColor(clr), c.FirstTextThatFits(line, i18n.Text(deed.long), i18n.Text(deed.short), ""))
	}
}

// drawReactions counts a lone hero's reactions by kind. Those that never happened are shown too, as something to try.
func (r *Report) drawReactions(c *canvas.Canvas, box image.Rectangle, hero *world.Hero) {
	const columns, rows = 3, 2
	rules, counts := r.world.Rules, r.world.Run.Reactions[:]
	total := i18n.T("summary.reactions_total", hero.RunStats.Reactions, r.animatedDamageText(hero.ReactionDamage))
	if hero.RunStats.Reactions == 0 {
		total = i18n.T("summary.no_reactions")
	}
	drawPanelTitle(c, &box, "summary.reactions", total)
	for i := range rules.Reactions {
		reaction, card := &rules.Reactions[i], canvas.Column(canvas.Row(box, i/columns, rows, 3), i%columns, columns, 3)
		icon, clr := canvas.SpriteOptions{Name: "reaction/" + reaction.Look, Zoom: 3}, canvas.Gold
		if counts[i] == 0 {
			icon.Tint, clr = canvas.Faint, canvas.Muted
		}
		widget.DrawTile(c, card, counts[i] > 0 && counts[i] == slices.Max(counts))
		card = card.Inset(5)
		c.DrawSpriteWith(canvas.CutLeft(&card, 3*iconSize), icon)
		canvas.CutLeft(&card, 6)
		c.DrawText(canvas.CutTop(&card, 13), canvas.Heading.WithColor(clr), i18n.Content(reaction.Name))
		elements := canvas.CutTop(&card, 13)
		for _, element := range reaction.Elements {
			name := ruletext.ElementName(rules, element)
			widget.DrawIconLabel(c, &elements, ruletext.ElementIcon(element), canvas.Body.WithColor(canvas.Plain), name)
			canvas.CutLeft(&elements, widget.Gap)
		}
		c.DrawBar(canvas.CutBottom(&card, 6), float64(counts[i])/float64(max(slices.Max(counts), 1)), widget.SeatColor(c, hero.Seat))
		c.DrawText(card, canvas.Heading.WithColor(canvas.Mix(clr, canvas.Bright, 0.5)), i18n.Number(counts[i]))
	}
}
