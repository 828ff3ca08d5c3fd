package hud

import (
	"image"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

// highlightDuration is long enough to look away from a bar and find its hero.
const highlightDuration = 3 * fixed.Second

// teamBars shows each teammate's HP and status. Pointing at a bar or clicking it highlights the hero.
type teamBars struct {
	clicked      world.SeatSet
	clickedUntil fixed.Ticks
}

// seatsWithBars is empty for a solo player, for a team that all shares one view, and for a match in a compact window.
func seatsWithBars(ctx context) world.SeatSet {
	w := ctx.View.Confirmed
	team := w.TeamSeats(ctx.Seat)
	if team.Count() == 1 || team&^ctx.sharedViewSeats() == 0 || isCompact(ctx.Canvas.Bounds()) && w.Mode().HUD == data.ScoreHUD {
		return 0
	}
	return team
}

func (b *teamBars) update(ctx context, t *tick) {
	seats, highlight := seatsWithBars(ctx), world.SeatSet(0)
	if t.in.Held.Has(action.FindParty) {
		highlight = ctx.View.Confirmed.TeamSeats(ctx.Seat) &^ ctx.Seat.AsSet()
	}
	for i := range seats.Count() {
		box := teamBarBox(int(i), int(seats.Count()))
		if t.in.Clicked(box) {
			b.clicked, b.clickedUntil = seats.Nth(i).AsSet(), ctx.Canvas.Now+highlightDuration
		}
		if t.in.Hovered(box) {
			highlight |= seats.Nth(i).AsSet()
		}
	}
	if ctx.Canvas.Now < b.clickedUntil {
		highlight |= b.clicked
	}
	t.shared.focus.Highlight = highlight
}

func (*teamBars) draw(ctx context, f *drawSpace) {
	seats := seatsWithBars(ctx)
	for i := range seats.Count() {
		box := teamBarBox(int(i), int(seats.Count()))
		ctx.Canvas.Opacity = ctx.sharedViewOpacity(box)
		drawTeamBar(ctx, box, seats.Nth(i))
		f.panels = append(f.panels, box)
	}
}

func drawTeamBar(ctx context, box image.Rectangle, id world.SeatID) {
	c, w := ctx.Canvas, ctx.View.Confirmed
	hero, clr := &w.Heroes[id], widget.HeroColor(c, w, id)
	c.Darken(box)
	if hero.Downed() {
		c.DrawOutline(box, canvas.Fade(canvas.Bad, c.Pulse(fixed.Second/2)))
	} else if ctx.focus.Highlight.Has(id) {
		c.DrawOutline(box, clr)
	}

	if box.Dy() < barHeight {
		drawTeamLine(ctx, box, id)
		return
	}
	bar := box.Inset(2)
	fraction, text := healthBarState(w, hero)
	if w.Seats[id].Choosing {
		text = i18n.T("lobby.choosing")
	}
	drawTeamTitle(ctx, canvas.CutTop(&bar, 11), id)
	widget.DrawHeroMarker(c, canvas.CutLeft(&bar, 12), w, id)
	canvas.CutLeft(&bar, 1)
	if clr = canvas.Mix(clr, canvas.Dark, 0.3); hero.Downed() {
		clr = canvas.Mix(canvas.Faint, canvas.Muted, c.Pulse(fixed.Second/2))
	}
	drawLabeledBar(c, bar, fraction, clr, text)
}

func drawTeamTitle(ctx context, title image.Rectangle, id world.SeatID) {
	c, w := ctx.Canvas, ctx.View.Confirmed
	hero, seat := &w.Heroes[id], &w.Seats[id]
	drawTeamFace(c, canvas.CutLeft(&title, 12), w, id)
	c.DrawSprite(canvas.CutRight(&title, widget.GlyphSize), statusGlyph(w, hero))
	if seat.Bot {
		canvas.CutRight(&title, 2)
		c.DrawInlineRight(&title, canvas.Body.WithColor(canvas.Muted), i18n.T("hud.bot"))
	} else if ctx.Online {
		widget.LinkIndicatorFor(ctx.Status, w, id).DrawIcon(c, canvas.CutRight(&title, widget.GlyphSize))
	}
	ctx.Voices.DrawIcon(c, &title, id)
	canvas.CutLeft(&title, 2)
	c.DrawText(title, canvas.Body.WithColor(widget.NameColor(c, w, id)), widget.SeatName(seat))
}

func drawTeamFace(c *canvas.Canvas, box image.Rectangle, w *world.World, id world.SeatID) {
	face := canvas.SpriteOptions{Name: "face/" + w.Rules.Classes[w.Seats[id].Class].Look}
	if !w.Heroes[id].Alive() {
		face.Tint = canvas.Muted
	}
	c.DrawSpriteWith(box, face)
}

// healthBarState is how full a hero's bar is, and what is written on it.
func healthBarState(w *world.World, hero *world.Hero) (fraction float64, text string) {
	switch {
	case hero.State == world.NoHero:
		return 0, i18n.T("hud.watching")
	case hero.Away:
		return 0, i18n.T("hud.away")
	case hero.State == world.Dead && hero.RespawnTimer > 0:
		return 0, i18n.T("hud.back_in", w.RealSeconds(hero.RespawnTimer))
	case hero.Wisp.IsOut:
		return 0, i18n.T("wisp.state")
	case hero.State == world.Dead:
		return 0, i18n.T("hud.dead")
	case hero.State == world.Downed:
		return tickFraction(hero.DownedTimer, w.Rules.Revival.DownedDuration), i18n.T("hud.down", w.RealSeconds(hero.DownedTimer))
	}
	return hero.HP.Div(hero.Stats.MaxHP).Float(), i18n.T("hud.fraction", hero.HP.Ceil(), hero.Stats.MaxHP.Ceil())
}

func statusGlyph(w *world.World, hero *world.Hero) string {
	switch {
	case hero.Wisp.IsOut:
		return "glyph/wisp"
	case hero.State == world.Dead:
		return "glyph/skull"
	case hero.Downed():
		return "glyph/downed"
	case hero.SteppedAway && !hero.Away:
		return "glyph/mug"
	case hero.State == world.NoHero: // choosing a class, or waiting for the next run
		return "glyph/clock"
	case hero.Away || w.IsAFK(hero):
		return "glyph/away"
	case len(statusLabels(w, hero)) > 0:
		return "glyph/lock"
	case w.StatusShield(hero) > 0:
		return "glyph/shield"
	case hero.Stats != hero.BaseStats:
		return "glyph/buffed"
	}
	return "glyph/heart"
}

// drawVoiceStatus shows the push-to-talk key, and names any speaker who has no bar or corner.
func drawVoiceStatus(ctx context, f *drawSpace) {
	c := ctx.Canvas
	if ctx.UnderMenu || isCompact(c.Bounds()) {
		return
	}
	f.keepClear = append(f.keepClear, ctx.Voices.DrawTalkHint(c, ctx.talkHintArea(), ctx.Keys.Prompt(action.Talk)))
	area := netStatsBox(c.Bounds()) // reuses the network stats' box, since those are rarely shown
	for id := range (ctx.Voices.Audible() &^ ctx.sharedViewSeats() &^ seatsWithBars(ctx)).All() {
		banner := widget.Banner{Glyph: "glyph/speaking", Color: widget.NameColor(c, ctx.View.Confirmed, id), Text: ctx.seatName(id)}
		ctx.stackBanner(banner, &area, canvas.AlignStart)
	}
}

// drawOwnerName says whose part of a split screen this is, when it is too small for the team's bars.
func drawOwnerName(ctx context, _ *drawSpace) {
	if c := ctx.Canvas; isCompact(c.Bounds()) {
		width := min(c.TextWidth(canvas.Body, ctx.seatName(ctx.Seat))+widget.GlyphSize+margin, scoreBox(c.Bounds()).Min.X-margin)
		plate := canvas.Box(margin-2, margin-2, width, 13)
		c.Darken(plate)
		drawName(c, plate, ctx.View.Confirmed, ctx.Seat)
	}
}
