package hud

import (
	"math"

	"altair/data/fixed"
	"altair/data/msg"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/ruletext"
)

// netStats shows the connection's statistics. A key switches it on and off.
type netStats struct {
	shown    bool
	down, up rateMeter
	sampleAt fixed.Ticks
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
	if now := ctx.Canvas.Now; now >= n.sampleAt {
		n.sampleAt = now - now%fixed.Second + fixed.Second
		n.down.sample(ctx.Status.BytesIn)
		n.up.sample(ctx.Status.BytesOut)
	}
}

func (n *netStats) draw(ctx context, _ *drawSpace) {
	c, s, box := ctx.Canvas, ctx.Status, netStatsBox(ctx.Canvas.Bounds())
	if !n.shown || ctx.UnderMenu || ctx.cornerIndex > 0 || box.Overlaps(ctx.cards.area) {
		return
	}
	c.Darken(box)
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
