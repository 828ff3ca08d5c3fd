package autoweapon

import (
	"altair/data"
	"altair/game/world"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// maxMergedPools bounds the work of comparing every pool in view with every other. Any more are drawn like other shots.
const maxMergedPools = 96

type pool struct {
	shot    *world.Shot
	pos     paint.Vec
	radius  float64
	overlap float64 // how many other pools cover it, weighted by how much
}

func (w *weapon) isPool(shot *world.Shot) bool {
	return (w.row.Behaviour == data.Pool || w.row.Behaviour == data.Lob) && shot.FlightTimer == 0
}

// drawPools makes pools that overlap look like one. All their rims go below all their fills, and each is fainter the more it is
// covered, so that a stack is little stronger than a single pool.
func (r Renderer) drawPools(dc *layer.Context, pools []pool) {
	for i := range pools {
		for j := range i {
			a, b := &pools[i], &pools[j]
			cover := paint.Ramp(a.pos.Sub(b.pos).Len(), 0.8*(a.radius+b.radius), 0)
			a.overlap += cover * b.weightOn(dc, a)
			b.overlap += cover * a.weightOn(dc, b)
		}
	}
	for _, rims := range [...]bool{true, false} {
		for i := range pools {
			steps, e := r.shotState(dc, pools[i].shot)
			e.Opacity /= 1 + 0.6*pools[i].overlap
			steps.DrawPart(dc, e, rims)
		}
	}
}

// weightOn is how much a pool counts against another. It eases in and out, so that its neighbours don't jump in brightness.
func (p *pool) weightOn(dc *layer.Context, other *pool) float64 {
	const easeTicks = 20
	eased := paint.Ramp(float64(min(p.shot.Life, p.shot.TotalLife-p.shot.Life)), 0, easeTicks)
	return eased * min(p.radius/max(other.radius, 1), 1) * dc.SeatOpacity(p.shot.Owner)
}
