package hud

import (
	"image"
	"log/slog"
	"math"

	"altair/assets"
	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/world"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/hud/buildpanel"
	"altair/ui/internal/hud/scoreboard"
	"altair/ui/internal/i18n"
	"altair/ui/internal/ruletext"
)

const (
	scoreboardWidth    = 420
	scoreboardPadding  = 5
	minBuildPageHeight = 236
)

// buildAndScores shows the build panel, the scoreboard or both while a key is held. If both do not fit,
// they alternate with each press.
type buildAndScores struct{ scoresFirst bool }

func (b *buildAndScores) update(ctx context, t *tick) {
	w := ctx.View.Confirmed
	hasScores := w.Mode().HUD == data.ScoreHUD
	// By default the same key follows the next teammate, which a spectator needs more.
	movesCamera := t.in.Held.Has(action.Next) && !w.SeatsOnMap().Has(ctx.Seat)
	if !t.in.Held.Has(action.BuildPanel) || !hasScores && (movesCamera || w.Heroes[ctx.focus.Follow].State == world.NoHero) {
		t.shared.openPanel = 0
		return
	}
	if ctx.openPanel == 0 {
		slog.Debug("build panel")
		b.scoresFirst = !b.scoresFirst
	}
	if t.shared.openPanel = panelPage; hasScores && hasBuild(ctx) && heightAboveScoreboard(ctx) >= minBuildPageHeight {
		t.shared.openPanel = bothPanelPage
	}
}

func hasBuild(ctx context) bool { return showsBuild(ctx) && ctx.displayedHero().State != world.NoHero }

func heightAboveScoreboard(ctx context) int {
	return ctx.Canvas.Bounds().Dy() - scoreboard.Table{World: ctx.View.Confirmed}.Height() - 2*scoreboardPadding - 3*margin
}

func (b *buildAndScores) draw(ctx context, _ *frame) {
	c, w := ctx.Canvas, ctx.View.Confirmed
	window, table := c.Bounds(), scoreboard.Table{World: w, Own: ctx.focus.Own, Voices: ctx.Voices}
	if ctx.Online {
		table.Status = ctx.Status
	}
	height := table.Height() + 2*scoreboardPadding
	left, right := buildPageBoxes(window)
	area := image.Rect(margin, clockBox(window).Max.Y+2, window.Max.X-margin, window.Max.Y-margin)
	box := canvas.ClampBox(canvas.Centered(window, min(scoreboardWidth, area.Dx()), min(height, area.Dy())), area)
	switch {
	case ctx.openPanel == bothPanelPage:
		left.Min.Y, left.Max.Y = margin, margin+min(heightAboveScoreboard(ctx), buildPageHeight)
		right.Min.Y, right.Max.Y = left.Min.Y, left.Max.Y
		buildpanel.Draw(c, left, right, w.Rules, ctx.displayedHero())
		box = centeredBox(window, scoreboardWidth, left.Max.Y+margin, left.Max.Y+margin+height)
	case hasBuild(ctx) && (w.Mode().HUD != data.ScoreHUD || !b.scoresFirst):
		buildpanel.Draw(c, left, right, w.Rules, ctx.displayedHero())
		return
	}
	c.DrawPlate(box, canvas.Fade(assets.Night[0], 0.9), assets.Night[3])
	c.DrawCorners(box, canvas.Amber)
	table.Draw(c, box.Inset(scoreboardPadding))
}

// netStats shows the connection's statistics. A key switches it on and off.
type netStats struct {
	shown    bool
	down, up rateMeter
}

// rateMeter turns a total that is sampled once a second into a rate.
type rateMeter struct {
	total, perSecond int
	sampled          bool
}

func (r *rateMeter) sample(total int) {
	if r.sampled {
		r.perSecond = total - r.total
	}
	r.total, r.sampled = total, true
}

func (n *netStats) update(ctx context, t *tick) {
	n.shown = n.shown != t.in.Pressed.Has(action.NetStats)
	if ctx.Canvas.Now.IsMultipleOf(fixed.Second) {
		n.down.sample(ctx.Status.BytesIn)
		n.up.sample(ctx.Status.BytesOut)
	}
}

func (n *netStats) draw(ctx context, _ *frame) {
	c, s, box := ctx.Canvas, ctx.Status, netStatsBox(ctx.Canvas.Bounds())
	if !n.shown || ctx.UnderMenu || ctx.cornerIndex > 0 || box.Overlaps(ctx.cards.area) {
		return
	}
	c.DrawShade(box)
	box = box.Inset(margin)
	row := func(label msg.ID, value string) {
		line := canvas.CutTop(&box, canvas.LineHeight)
		c.DrawInlineRight(&line, canvas.Body.WithColor(canvas.Bright), value)
		c.DrawText(line, canvas.Body.WithColor(canvas.Muted), i18n.T(label))
	}
	tenths := func(part, whole int) fixed.Num {
		return fixed.Num(math.Round(10*float64(part)/float64(whole))) * fixed.One / 10
	}
	row("hud.net_round_trip", i18n.T("widget.round_trip", s.RoundTrip.Milliseconds()))
	row("hud.net_loss", ruletext.Percent(s.Loss))
	row("hud.net_prediction", i18n.T("hud.net_ticks", int(s.PredictionDepth)))
	row("hud.net_input_delay", i18n.T("hud.net_ticks", int(s.InputDelay)))
	row("hud.net_late_inputs", i18n.T("hud.net_share", s.LateInputs, tenths(100*s.LateInputs, max(s.Inputs, 1))))
	row("hud.net_resyncs", i18n.Number(s.Resyncs))
	row("hud.net_down", i18n.T("hud.net_rate", tenths(n.down.perSecond, 1000)))
	row("hud.net_up", i18n.T("hud.net_rate", tenths(n.up.perSecond, 1000)))
}
