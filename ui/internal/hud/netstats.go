package hud

import (
	"fmt"

	"altair/data/fixed"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
)

// netStats is the gauge of the network, which a key switches on.
type netStats struct {
	shown    bool
	down, up rateMeter
}

// rateMeter turns a total into its growth in a second.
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

func (n *netStats) update(p *Player, in *input.State) {
	n.shown = n.shown != in.Pressed.Has(input.NetStats)
	if p.Canvas.Now.IsMultipleOf(fixed.Second) {
		n.down.sample(p.Status.BytesIn)
		n.up.sample(p.Status.BytesOut)
	}
}

func (n *netStats) draw(p *Player) {
	if !n.shown {
		return
	}
	c, s := p.Canvas, p.Status
	box := netStatsBox(c.Bounds())
	c.DrawShade(box)
	box = box.Inset(margin)
	for _, row := range [][2]string{
		{"Round trip", fmt.Sprintf("%d ms", s.RoundTrip.Milliseconds())},
		{"Loss", fmt.Sprintf("%.1f%%", 100*s.Loss.Float())},
		{"Prediction", fmt.Sprintf("%d ticks", s.PredictionDepth)},
		{"Input delay", fmt.Sprintf("%d ticks", s.InputDelay)},
		{"Late inputs", fmt.Sprintf("%d (%.1f%%)", s.LateInputs, 100*float64(s.LateInputs)/float64(max(s.Inputs, 1)))},
		{"Resyncs", fmt.Sprint(s.Resyncs)},
		{"Down", fmt.Sprintf("%.1f kB/s", float64(n.down.perSecond)/1000)},
		{"Up", fmt.Sprintf("%.1f kB/s", float64(n.up.perSecond)/1000)},
	} {
		line := canvas.CutTop(&box, canvas.LineHeight)
		c.DrawText(line, canvas.Body.WithColor(canvas.Muted), row[0])
		c.DrawText(line, canvas.Body.WithColor(canvas.Bright).RightAligned(), row[1])
	}
}
