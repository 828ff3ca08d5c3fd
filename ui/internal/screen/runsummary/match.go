package runsummary

import (
	"image"
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/hud/scoreboard"
	"altair/ui/internal/i18n"
	"altair/ui/internal/menu"
	"altair/ui/internal/widget"
)

const highlightsWidth, highlightHeight = 200, 25

// drawMatch draws a scoreboard and highlights in place of the chart, and coins only if the game type pays any.
func (r *Report) drawMatch(c *canvas.Canvas, l *layout, hero *world.Hero) {
	mode, board := r.world.Mode(), l.chart
	highlights := canvas.CutRight(&board, highlightsWidth)
	canvas.CutRight(&board, menu.PanelGap)
	c.DrawPanel(board)
	board = board.Inset(canvas.Padding - 2)
	if mode.HasWaves() {
		r.drawWaves(c, canvas.CutBottom(&board, 20))
	}
	scoreboard.Table{World: r.world, Own: hero.Seat.AsSet(), Voices: r.Voices}.Draw(c, board)
	r.drawHighlights(c, c.DrawPanel(highlights))

	details := l.damage
	if mode.PaysCoins {
		r.drawCoins(c, c.DrawPanel(l.coins), hero)
	} else {
		details = details.Union(l.coins)
	}
	switch details = c.DrawPanel(details); {
	case mode.Goal == data.Outscore:
		r.drawMatchStats(c, canvas.CutLeft(&details, 110), hero)
		canvas.CutLeft(&details, 2*canvas.Padding)
		r.drawHeadToHead(c, details, hero)
	case mode.Loadout.Cards:
		r.drawDamage(c, details, hero)
	default:
		r.drawMatchStats(c, details, hero)
	}
}

// drawWaves draws a box for each wave, lit if it was beaten.
func (r *Report) drawWaves(c *canvas.Canvas, line image.Rectangle) {
	waves, beaten := &r.world.Mode().Waves, int(float64(wavesBeaten(r.world))*r.countUpProgress())
	if r.world.Mode().HasCrystal() {
		crystal := canvas.CutRight(&line, 120)
		c.DrawInline(&crystal, canvas.Body.WithColor(canvas.Muted), "  "+i18n.T("summary.crystal")+" ")
		c.DrawBar(canvas.Centered(crystal, crystal.Dx(), 8), r.world.Run.CrystalHP.Float()/max(waves.CrystalHP.Float(), 1), canvas.Info)
	}
	c.DrawInline(&line, canvas.Body.WithColor(canvas.Muted), " "+i18n.T("summary.waves")+" ")
	for i := range waves.List {
		step, clr := canvas.Column(line.Inset(3), i, len(waves.List), 2), canvas.Faint
		if i < beaten {
			clr = canvas.Gold
		} else if i+1 == int(r.world.Run.Wave.Number) && r.countUpProgress() == 1 {
			clr = canvas.Bad
		}
		c.DrawRaisedTile(step, canvas.Mix(canvas.Dark, clr, 0.2), clr)
		c.DrawText(step, canvas.Body.WithColor(clr).Centered(), i18n.Number(i+1))
	}
}

func (r *Report) drawMatchStats(c *canvas.Canvas, box image.Rectangle, hero *world.Hero) {
	stats, mode := &hero.RunStats, r.world.Mode()
	rows := []statRow{countRow("summary.kills", stats.Kills), {msg.New("summary.damage"), r.animatedDamageText(hero.TotalDamage())}}
	if mode.HasOpponents() {
		rows = append(rows, countRow("summary.assists", stats.Assists), countRow("summary.self_kills", stats.SelfKills))
	}
	if mode.Waves.OrbRespawnDelay > 0 {
		rows = append(rows, countRow("summary.orbs", stats.Orbs))
	}
	if friendlyFire := r.world.Run.FriendlyFire; friendlyFire == data.FriendlyFireOn && !r.world.IsSolo() {
		rows = append(rows, countRow("summary.betrayals", stats.Betrayals))
	} else if friendlyFire == data.FriendlyFireHeals && !r.world.IsSolo() {
		rows = append(rows, countRow("summary.healing", stats.Healing))
	}
	drawPanelTitle(c, &box, "summary.stats", "")
	drawStatRows(c, box, append(rows, statRow{msg.New("summary.time_alive"), stats.AliveTicks.String()})...)
}

// drawHeadToHead compares a hero's kills of each opponent with that opponent's kills of the hero.
func (r *Report) drawHeadToHead(c *canvas.Canvas, box image.Rectangle, hero *world.Hero) {
	const maxHeight = 20
	drawPanelTitle(c, &box, "summary.head_to_head", i18n.T("summary.head_to_head_key"))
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
		c.DrawText(name, canvas.Body.WithColor(canvas.Bright), widget.SeatName(&r.world.Seats[id]))
		kills, deaths := hero.RunStats.KillsBySeat[id], r.world.Heroes[id].RunStats.KillsBySeat[hero.Seat]
		row = canvas.Centered(row, row.Dx(), height-4)
		left, right := canvas.Column(row, 0, 2, 1), canvas.Column(row, 1, 2, 1)
		length := func(count int32) int {
			return 1 + int(float64(left.Dx()-20)*r.countUpProgress()*float64(count)/float64(maxKills))
		}
		won, lost := length(kills), length(deaths)
		c.Fill(canvas.CutRight(&left, won), canvas.Fade(canvas.Good, 0.8))
		c.Fill(canvas.CutLeft(&right, lost), canvas.Fade(canvas.Bad, 0.8))
		c.DrawText(left, canvas.Body.WithColor(canvas.Good).RightAligned(), i18n.Number(kills)+" ")
		c.DrawText(right, canvas.Body.WithColor(canvas.Bad), " "+i18n.Number(deaths))
	}
}

// highlight is a stat in which one player beat all the others.
type highlight struct {
	icon  string
	title msg.ID
	text  msg.Message
	seat  world.SeatID
}

// findHighlights lists them in order of interest to the viewer. A tie is not a highlight.
func findHighlights(w *world.World, party world.SeatSet, viewer world.SeatID) (all []highlight) {
	add := func(icon string, title, text msg.ID, score func(*world.Hero) int64) {
		var scores []int64
		for id := range party.All() {
			scores = append(scores, score(&w.Heroes[id]))
		}
		best := slices.Max(scores)
		if at := slices.Index(scores, best); best > 0 && !slices.Contains(scores[at+1:], best) {
			all = append(all, highlight{icon, title, msg.New(text, best), party.Nth(int32(at))})
		}
	}
	kills := func(killer, victim world.SeatID) int64 { return int64(w.Heroes[killer].RunStats.KillsBySeat[victim]) }
	add("award-record", "summary.deadliest", "summary.deadliest_count", func(h *world.Hero) int64 { return int64(h.RunStats.Kills) })
	add("award-nemesis", "summary.nemesis", "summary.nemesis_count", func(h *world.Hero) int64 { return kills(h.Seat, viewer) })
	add("award-target", "summary.target", "summary.target_count", func(h *world.Hero) int64 { return kills(viewer, h.Seat) })
	add("award-turncoat", "award.turncoat", "summary.turncoat_count", func(h *world.Hero) int64 { return int64(h.RunStats.Betrayals) })
	add("award-medic", "award.medic", "summary.medic_count", func(h *world.Hero) int64 { return int64(h.RunStats.Healing) })
	add("award-damage", "award.wrecker", "summary.wrecker_count", func(h *world.Hero) int64 { return h.TotalDamage() / int64(fixed.One) })
	add("award-coins", "summary.orb_hunter", "summary.orb_hunter_count", func(h *world.Hero) int64 { return int64(h.RunStats.Orbs) })
	add("award-guardian", "summary.right_hand", "summary.right_hand_count", func(h *world.Hero) int64 { return int64(h.RunStats.Assists) })
	add("award-most-downed", "award.grave_tester", "summary.grave_tester_count", func(h *world.Hero) int64 { return int64(h.RunStats.Downs) })
	return all
}

func (r *Report) drawHighlights(c *canvas.Canvas, box image.Rectangle) {
	drawPanelTitle(c, &box, "summary.highlights", "")
	all := findHighlights(r.world, r.party, r.seat)
	if len(all) == 0 {
		c.DrawText(box, canvas.Body.WithColor(canvas.Muted).Centered(), i18n.T("summary.no_highlights"))
	}
	for _, h := range all[:min(len(all), box.Dy()/highlightHeight)] {
		row, clr := canvas.CutTop(&box, highlightHeight), widget.NameColor(c, r.world, h.seat)
		canvas.CutBottom(&row, 2)
		c.Fill(row, canvas.Fade(clr, 0.1))
		c.DrawSprite(canvas.CutLeft(&row, 24), "icon/"+h.icon)
		canvas.CutRight(&row, widget.Gap)
		c.DrawText(canvas.CutTop(&row, 12), canvas.Body.WithColor(canvas.Gold), i18n.T(h.title))
		c.DrawInlineRight(&row, canvas.Body.WithColor(canvas.Plain), " "+i18n.Text(h.text))
		c.DrawText(row, canvas.Body.WithColor(clr), widget.SeatName(&r.world.Seats[h.seat]))
	}
}
