package runsummary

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

// drawMatch has the scoreboard and highlights where Survival has its chart, and coins only if the game type has any.
func (r *Report) drawMatch(c *canvas.Canvas, l *layout, hero *world.Hero) {
	mode, board := r.world.Mode(), l.chart
	highlights := canvas.CutRight(&board, highlightsWidth)
	canvas.CutRight(&board, menu.PanelGap)
	c.DrawPanel(board)
	if board = board.Inset(canvas.Padding - 2); mode.HasWaves() {
		r.drawWaves(c, canvas.CutBottom(&board, 20))
	}
	scoreboard.Table{World: r.world, Own: hero.Seat.AsSet(), Voices: r.Voices}.Draw(c, board)
	r.drawHighlights(c, c.DrawPanel(highlights))

	own := l.damage
	if mode.PaysCoins {
		r.drawCoins(c, c.DrawPanel(l.coins), hero)
	} else {
		own = own.Union(l.coins)
	}
	switch own = c.DrawPanel(own); {
	case mode.Goal == data.Outscore:
		r.drawMatchStats(c, canvas.CutLeft(&own, 110), hero)
		canvas.CutLeft(&own, 2*canvas.Padding)
		r.drawHeadToHead(c, own, hero)
	case mode.Loadout.Cards:
		r.drawDamage(c, own, hero)
	default:
		r.drawMatchStats(c, own, hero)
	}
}

// drawWaves has a step for each, lit if it was beaten.
func (r *Report) drawWaves(c *canvas.Canvas, line image.Rectangle) {
	waves, beaten := &r.world.Mode().Waves, int(float64(wavesBeaten(r.world))*r.countUpProgress())
	if r.world.Mode().HasCrystal() {
		crystal := canvas.CutRight(&line, 120)
		c.DrawInline(&crystal, canvas.Body.WithColor(canvas.Muted), "  Crystal ")
		c.DrawBar(canvas.Centered(crystal, crystal.Dx(), 8), r.world.Run.CrystalHP.Float()/max(waves.CrystalHP.Float(), 1), canvas.Info)
	}
	c.DrawInline(&line, canvas.Body.WithColor(canvas.Muted), " Waves ")
	for i := range waves.List {
		step, ink := canvas.Column(line.Inset(3), i, len(waves.List), 2), canvas.Faint
		if i < beaten {
			ink = canvas.Gold
		} else if i+1 == int(r.world.Run.Wave.Number) && r.countUpProgress() == 1 {
			ink = canvas.Bad
		}
		c.DrawPlate(step, canvas.Mix(canvas.Dark, ink, 0.2), ink)
		c.DrawText(step, canvas.Body.WithColor(ink).Centered(), words.WithCommas(int32(i+1)))
	}
}

func (r *Report) drawMatchStats(c *canvas.Canvas, box image.Rectangle, hero *world.Hero) {
	stats, mode := &hero.RunStats, r.world.Mode()
	drawPanelTitle(c, &box, "Record", "")
	drawStatRow(c, &box, "Kills", words.WithCommas(stats.Kills))
	drawStatRow(c, &box, "Damage", r.animatedDamageText(totalDamage(hero)))
	if mode.HasOpponents() {
		drawStatRow(c, &box, "Assists", words.WithCommas(stats.Assists))
		drawStatRow(c, &box, "Self-kills", words.WithCommas(stats.SelfKills))
	}
	if mode.Waves.OrbRespawnDelay > 0 {
		drawStatRow(c, &box, "Orbs", words.WithCommas(stats.Orbs))
	}
	switch r.world.Run.FriendlyFire {
	case data.FriendlyFireOn:
		drawStatRow(c, &box, "Betrayals", words.WithCommas(stats.Betrayals))
	case data.FriendlyFireHeals:
		drawStatRow(c, &box, "Healing done", words.WithCommas(stats.Healing))
	case data.FriendlyFireOff:
	}
	drawStatRow(c, &box, "Time alive", stats.AliveTicks.String())
}

// drawHeadToHead sets a hero's kills of each opponent against its deaths by them.
func (r *Report) drawHeadToHead(c *canvas.Canvas, box image.Rectangle, hero *world.Hero) {
	const maxHeight = 20
	drawPanelTitle(c, &box, "Head to head", "kills to the left, deaths to the right")
	opponents := r.party & r.world.SeatsWhere(func(s *world.Seat) bool { return s.Team != r.world.Seats[hero.Seat].Team })
	maxKills := int32(1)
	for id := range opponents.All() {
		maxKills = max(maxKills, hero.RunStats.KillsBySeat[id], r.world.Heroes[id].RunStats.KillsBySeat[hero.Seat])
	}
	height := min(box.Dy()/max(int(opponents.Count()), 1), maxHeight)
	for id := range opponents.All() {
		row := canvas.CutTop(&box, height)
		c.Fill(canvas.Centered(row, row.Dx(), height-2), canvas.Fade(widget.HeroColor(c, r.world, id), 0.08))
		name := canvas.CutLeft(&row, 100)
		widget.DrawHeroMarker(c, canvas.CutLeft(&name, 14), r.world, id)
		c.DrawText(name, canvas.Body.WithColor(canvas.Bright), r.world.Seats[id].Name.String())
		kills, deaths := hero.RunStats.KillsBySeat[id], r.world.Heroes[id].RunStats.KillsBySeat[hero.Seat]
		row = canvas.Centered(row, row.Dx(), height-4)
		left, right := canvas.Column(row, 0, 2, 1), canvas.Column(row, 1, 2, 1)
		length := func(count int32) int {
			return 1 + int(float64(left.Dx()-20)*r.countUpProgress()*float64(count)/float64(maxKills))
		}
		won, lost := length(kills), length(deaths)
		c.Fill(canvas.CutRight(&left, won), canvas.Fade(canvas.Good, 0.8))
		c.Fill(canvas.CutLeft(&right, lost), canvas.Fade(canvas.Bad, 0.8))
		c.DrawText(left, canvas.Body.WithColor(canvas.Good).RightAligned(), words.WithCommas(kills)+" ")
		c.DrawText(right, canvas.Body.WithColor(canvas.Bad), " "+words.WithCommas(deaths))
	}
}
