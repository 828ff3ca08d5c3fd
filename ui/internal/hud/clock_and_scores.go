package hud

import (
	"image"
	"image/color"
	"slices"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/hud/scoreboard"
	"altair/ui/internal/i18n"
	"altair/ui/internal/widget"
)

// drawRunClock shows the time survived and the kills. In overtime it counts down the time left to kill
// the last boss.
func drawRunClock(ctx context, f *drawSpace) {
	c, w, box := ctx.Canvas, ctx.View.World, clockBox(ctx.Canvas.Bounds())
	badge := canvas.Box(box.Max.X+1, box.Min.Y, 22, 14)
	if ctx.isFenced() && ctx.openPanel == 0 {
		box = fencedClockBox(c.Bounds())
		badge = canvas.Box(box.Max.X-badge.Dx(), box.Max.Y+1, badge.Dx(), badge.Dy())
	}
	if box.Overlaps(ctx.cards.title) {
		return
	}
	c.Opacity, f.panels = ctx.sharedViewOpacity(box), append(f.panels, box)
	c.Darken(box)
	if w.Run.DoubleTime {
		c.Darken(badge)
		c.DrawText(badge, canvas.Heading.WithColor(canvas.Amber).Centered(), i18n.T("hud.double_time"))
	}
	box = box.Inset(1)
	digits, shown, clr := canvas.CutTop(&box, 19), w.Run.Clock, canvas.Bright
	if w.Run.TimeLimit-w.Run.Clock < fixed.Minute {
		clr = canvas.Gold
	}
	if run := &ctx.View.Confirmed.Run; run.ClearEarned {
		if shown, clr = max(w.Run.TimeLimit-w.Run.Clock+w.Mode().Overtime, 0), canvas.Gold; shown < 30*fixed.Second {
			clr = canvas.Mix(canvas.Bad, canvas.Bright, c.Pulse(fixed.Second))
		}
		c.DrawText(box, canvas.Heading.WithColor(canvas.Amber).Centered(), i18n.T("hud.overtime"))
	} else {
		widget.DrawCenteredIconLabel(c, box, "glyph/skull", canvas.Heading.WithColor(canvas.Plain), i18n.Number(run.Kills))
	}
	c.DrawText(digits, canvas.Display.WithColor(clr).Centered(), shown.String())
}

// drawMatchScore shows the time left, with a score on either side. It reads the confirmed world, so that
// a score is never rolled back.
func drawMatchScore(ctx context, f *drawSpace) {
	c, w := ctx.Canvas, ctx.View.Confirmed
	strip, clock := scoreBox(c.Bounds()), clockBox(c.Bounds())
	if clock.Overlaps(ctx.cards.title) {
		return
	}
	c.Opacity, f.panels = ctx.sharedViewOpacity(strip), append(f.panels, strip)
	c.Darken(clock)
	// Rounded up, so that the clock shows 0:00 only at the end.
	remaining := fixed.Ticks(max(w.Run.TimeLimit-w.Run.TimeSinceWarmUp(), 0).Seconds().Ceil()) * fixed.Second
	clr := canvas.Bright
	switch {
	case w.Run.WarmUpTimer > 0:
		clr = canvas.Muted
	case remaining <= 10*fixed.Second:
		clr = canvas.Mix(canvas.Bad, canvas.Bright, c.Pulse(fixed.Second))
	case remaining < fixed.Minute:
		clr = canvas.Gold
	}
	drawLabeledValue(c, clock, remaining.String(), clr, canvas.Plain, clockCaption(w), "")

	width := clock.Min.X - strip.Min.X - 1
	boxes := [...]image.Rectangle{canvas.CutLeft(&strip, width), canvas.CutRight(&strip, width)}
	for i, s := range scoreTiles(ctx) {
		s.draw(c, boxes[i])
	}
}

func clockCaption(w *world.World) string {
	switch {
	case w.Run.WarmUpTimer > 0:
		return i18n.T("match.warm_up")
	case w.Mode().HasWaves():
		return i18n.T("match.wave_of", max(w.Run.Wave.Number, 1), len(w.Mode().Waves.List))
	case w.Run.ScoreLimit > 0:
		return i18n.T("match.first_to", w.Run.ScoreLimit)
	}
	return i18n.T("match.highest_wins")
}

// scoreTile is a number above its label, beside the clock.
type scoreTile struct {
	value  int32
	labels []string // from the longest to the shortest
	color  color.RGBA
	goal   int32 // the score at which the bar is full; 0 for no bar
	own    bool
}

// scoreTiles returns at most two tiles. Red and Blue always keep the same sides; otherwise the player's score is on the left.
func scoreTiles(ctx context) (tiles []scoreTile) {
	w := ctx.View.Confirmed
	limit := w.Run.ScoreLimit
	if w.Mode().Goal != data.Outscore {
		label := i18n.T("match.score")
		if limit > 0 {
			label = i18n.T("match.score_goal", limit)
		}
		return []scoreTile{
			{value: w.Run.Scores[0], labels: []string{label}, color: canvas.Amber, goal: limit},
			{value: w.Run.Wave.RemainingSpawns + w.HordeCount(), labels: []string{i18n.T("match.enemies")}, color: canvas.Muted},
		}
	}
	teams, own := rankTeams(ctx)
	if w.Mode().Teams == 2 {
		slices.SortFunc(teams, func(a, b scoreboard.Team) int { return int(a.ID) - int(b.ID) })
	} else if own > 0 {
		teams = []scoreboard.Team{teams[own], teams[0]}
	}
	for _, team := range teams[:min(len(teams), 2)] {
		s := scoreTile{team.Score, []string{team.Name}, team.Color(ctx.Canvas, w), limit, slices.Contains(team.Seats, ctx.Seat)}
		if rank := scoreboard.Ordinal(team.Rank); s.own && w.Mode().Teams == 2 {
			s.labels = []string{i18n.T("match.own_team", team.Name), team.Name}
		} else if s.own {
			s.labels = []string{i18n.T("match.own_rank", rank), rank}
		}
		tiles = append(tiles, s)
	}
	return tiles
}

// rankTeams also gives the index of the player's team, or -1.
func rankTeams(ctx context) (teams []scoreboard.Team, own int) {
	teams = scoreboard.RankTeams(ctx.View.Confirmed)
	return teams, slices.IndexFunc(teams, func(t scoreboard.Team) bool { return slices.Contains(t.Seats, ctx.Seat) })
}

func (s scoreTile) draw(c *canvas.Canvas, box image.Rectangle) {
	c.DrawRaisedTile(box, canvas.Fade(canvas.Mix(canvas.Dark, s.color, 0.25), 0.88), canvas.Mix(canvas.Dark, s.color, 0.7))
	if inner := box.Inset(1); s.goal > 0 {
		c.Fill(canvas.CutLeft(&inner, inner.Dx()*int(min(max(s.value, 0), s.goal))/int(s.goal)), canvas.Fade(s.color, 0.4))
	}
	if s.own {
		c.DrawCorners(box, canvas.Bright)
	}
	drawLabeledValue(c, box, i18n.Number(s.value), canvas.Bright, canvas.Mix(s.color, canvas.Bright, 0.55), s.labels...)
}

// drawLabeledValue draws a value as large as fits, above the first label that fits.
func drawLabeledValue(c *canvas.Canvas, box image.Rectangle, value string, clr, labelColor color.RGBA, labels ...string) {
	box = box.Inset(1)
	line, font := canvas.CutBottom(&box, min(box.Dy()/2, 12)), canvas.Display
	c.DrawText(line, canvas.Body.WithColor(labelColor).Centered(), c.FirstTextThatFits(line, labels...))
	if box.Dy() < 16 {
		font = canvas.Heading
	}
	c.DrawText(box, font.WithColor(clr).Centered(), value)
}

const maxTopTeams = 4

// topTeams returns the leading teams. If the player's team isn't among them, it replaces the last one.
func topTeams(ctx context) []scoreboard.Team {
	teams, own := rankTeams(ctx)
	if own >= maxTopTeams {
		teams[maxTopTeams-1] = teams[own]
	}
	return teams[:min(len(teams), maxTopTeams)]
}

// drawTopTeams takes the place of the team's bars for a player who has no teammates.
func drawTopTeams(ctx context, f *drawSpace) {
	c, w := ctx.Canvas, ctx.View.Confirmed
	if w.Mode().Teams <= 2 || w.TeamSeats(ctx.Seat).Count() != 1 || isCompact(c.Bounds()) {
		return
	}
	f.panels = append(f.panels, topTeamsBox())
	for i, team := range topTeams(ctx) {
		row := canvas.Row(topTeamsBox(), i, maxTopTeams, 1)
		c.Darken(row)
		if slices.Contains(team.Seats, ctx.Seat) {
			c.DrawOutline(row, canvas.Gold)
		}
		row = row.Inset(2)
		c.DrawText(canvas.CutLeft(&row, 16), canvas.Body.WithColor(canvas.Plain), scoreboard.Ordinal(team.Rank))
		widget.DrawHeroMarker(c, canvas.CutLeft(&row, 10), w, team.Seats[0])
		c.DrawInlineRight(&row, canvas.Body.WithColor(canvas.Bright), i18n.Number(team.Score))
		canvas.CutLeft(&row, 1)
		c.DrawText(row, canvas.Body.WithColor(widget.NameColor(c, w, team.Seats[0])), team.Name)
	}
}

// alarmDuration is longer than the pause between an enemy's attacks, so that the alarm does not blink.
const alarmDuration = 2 * fixed.Second

// crystalBar shows the crystal's HP, and raises the alarm while it is under attack.
type crystalBar struct{}

func (crystalBar) update(ctx context, t *tick) {
	if slices.ContainsFunc(t.events, func(e world.Event) bool { return e.Kind == world.CrystalHurt }) {
		t.shared.alarmUntil = ctx.Canvas.Now + alarmDuration
	}
}

func (crystalBar) draw(ctx context, f *drawSpace) {
	c, w, box := ctx.Canvas, ctx.View.Confirmed, crystalBox(ctx.Canvas.Bounds())
	if !w.Mode().HasCrystal() || clockBox(c.Bounds()).Overlaps(ctx.cards.title) {
		return
	}
	c.Opacity, f.panels = ctx.sharedViewOpacity(scoreBox(c.Bounds())), append(f.panels, box)
	maxHP, clr := max(w.Mode().Waves.CrystalHP, w.Run.CrystalHP, 1), assets.Frost[1]
	c.Darken(box)
	if c.Now < ctx.alarmUntil {
		clr = canvas.Mix(clr, assets.Blood[2], c.Pulse(fixed.Second/2))
		c.DrawOutline(box, canvas.Bad)
	}
	box = box.Inset(1)
	c.DrawSprite(canvas.CutLeft(&box, widget.GlyphSize+2), "glyph/crystal")
	drawLabeledBar(c, box, w.Run.CrystalHP.Div(maxHP).Float(), clr, i18n.T("match.crystal_hp", w.Run.CrystalHP.Ceil(), maxHP.Ceil()))
}
