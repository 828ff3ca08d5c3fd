package summary

import (
	"image"

	"altair/data"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/hud/scoreboard"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
	"altair/ui/internal/words"
)

// drawContest has the scoreboard and highlights where Survival has its chart, and coins only if the game type has any.
func (r *Report) drawContest(c *canvas.Canvas, l *layout, hero *world.Hero) {
	mode, board := r.world.Mode(), l.chart
	highlights := canvas.CutRight(&board, highlightsWidth)
	canvas.CutRight(&board, menu.PanelGap)
	c.Panel(board)
	if board = board.Inset(canvas.Padding - 2); mode.HasWaves() {
		r.drawWaves(c, canvas.CutBottom(&board, 20))
	}
	scoreboard.Table{World: r.world, Own: hero.Seat.Only(), Voices: r.Voices}.Draw(c, board)
	r.drawHighlights(c, c.Panel(highlights))

	own := l.damage
	if mode.PaysCoins {
		r.drawCoins(c, c.Panel(l.coins), hero)
	} else {
		own = own.Union(l.coins)
	}
	switch own = c.Panel(own); {
	case mode.Versus():
		r.drawRecord(c, canvas.CutLeft(&own, 110), hero)
		canvas.CutLeft(&own, 2*canvas.Padding)
		r.drawDuels(c, own, hero)
	case mode.Loadout.Cards:
		r.drawDamage(c, own, hero)
	default:
		r.drawRecord(c, own, hero)
	}
}

// drawWaves has a step for each, lit if it was beaten.
func (r *Report) drawWaves(c *canvas.Canvas, line image.Rectangle) {
	waves, beaten := &r.world.Mode().Waves, int(float64(wavesBeaten(r.world))*r.counted())
	if r.world.Mode().Spawning == data.Siege {
		crystal := canvas.CutRight(&line, 120)
		c.Flow(&crystal, canvas.Body.In(canvas.Muted), "  Crystal ")
		c.Bar(canvas.Centred(crystal, crystal.Dx(), 8), r.world.Run.Crystal.Float()/max(waves.CrystalHP.Float(), 1), canvas.Info)
	}
	c.Flow(&line, canvas.Body.In(canvas.Muted), " Waves ")
	for i := range waves.List {
		step, ink := canvas.Column(line.Inset(3), i, len(waves.List), 2), canvas.Faint
		if i < beaten {
			ink = canvas.Gold
		} else if i+1 == int(r.world.Run.Wave.Number) && r.counted() == 1 {
			ink = canvas.Bad
		}
		c.Plate(step, canvas.Mix(canvas.Dark, ink, 0.2), ink)
		c.Text(step, canvas.Body.In(ink).Centred(), words.Grouped(int32(i+1)))
	}
}

func (r *Report) drawRecord(c *canvas.Canvas, box image.Rectangle, hero *world.Hero) {
	tally, mode := &hero.Tally, r.world.Mode()
	drawTitle(c, &box, "Record", "")
	drawItem(c, &box, "Kills", words.Grouped(tally.Kills))
	drawItem(c, &box, "Damage", r.countedDamage(dealtBy(hero)))
	if mode.Versus() {
		drawItem(c, &box, "Assists", words.Grouped(tally.Assists))
		drawItem(c, &box, "Self-kills", words.Grouped(tally.SelfKills))
	}
	if mode.Waves.OrbReturns > 0 {
		drawItem(c, &box, "Orbs", words.Grouped(tally.Orbs))
	}
	switch r.world.Run.FriendlyFire {
	case data.Harms:
		drawItem(c, &box, "Betrayals", words.Grouped(tally.Betrayals))
	case data.Heals:
		drawItem(c, &box, "Healing done", words.Grouped(tally.Healing))
	case data.Spares:
	}
	drawItem(c, &box, "Time alive", tally.AliveFor.String())
}

// drawDuels sets a hero's kills of each opponent against its deaths by them.
func (r *Report) drawDuels(c *canvas.Canvas, box image.Rectangle, hero *world.Hero) {
	const mostHeight = 20
	drawTitle(c, &box, "Head to head", "kills to the left, deaths to the right")
	foes := r.party & r.world.SeatsWhere(func(s *world.Seat) bool { return s.Team != r.world.Seats[hero.Seat].Team })
	most := int32(1)
	for id := range foes.All() {
		most = max(most, hero.Tally.Slew[id], r.world.Heroes[id].Tally.Slew[hero.Seat])
	}
	height := min(box.Dy()/max(int(foes.Count()), 1), mostHeight)
	for id := range foes.All() {
		row := canvas.CutTop(&box, height)
		c.Fill(canvas.Centred(row, row.Dx(), height-2), canvas.Fade(widget.HeroInk(c, r.world, id), 0.08))
		name := canvas.CutLeft(&row, 100)
		widget.HeroMark(c, canvas.CutLeft(&name, 14), r.world, id)
		c.Text(name, canvas.Body.In(canvas.Bright), r.world.Seats[id].Name.String())
		kills, deaths := hero.Tally.Slew[id], r.world.Heroes[id].Tally.Slew[hero.Seat]
		row = canvas.Centred(row, row.Dx(), height-4)
		left, right := canvas.Column(row, 0, 2, 1), canvas.Column(row, 1, 2, 1)
		length := func(count int32) int { return 1 + int(float64(left.Dx()-20)*r.counted()*float64(count)/float64(most)) }
		won, lost := length(kills), length(deaths)
		c.Fill(canvas.CutRight(&left, won), canvas.Fade(canvas.Good, 0.8))
		c.Fill(canvas.CutLeft(&right, lost), canvas.Fade(canvas.Bad, 0.8))
		c.Text(left, canvas.Body.In(canvas.Good).Right(), words.Grouped(kills)+" ")
		c.Text(right, canvas.Body.In(canvas.Bad), " "+words.Grouped(deaths))
	}
}
