package entity

import (
	"altair/data/fixed"
	"altair/game/world"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

// The rules sweep the horde away as the fence rises. It is drawn waiting outside, out of every hero's reach. When the fence falls
// it closes in, for the dawn to burn. The rules know nothing of these onlookers.

const (
	onlookerCount  = 170
	onlookerRadius = 130 // how near they come to a hero
)

var onlookerTint = paint.Color{R: 0.7, G: 0.66, B: 0.8, A: 1}

func (r *Renderer) drawOnlookers(dc *layer.Context) {
	w := dc.World
	area, isDawn := w.Run.Fence.Area, w.Run.Dawn.HasBegun()
	if area.Min == area.Max || !w.Run.Fence.IsUp() && !isDawn {
		return
	}
	kinds, opacity := w.CurrentWave().Kinds(), 1.0
	if boss := w.Enemy(w.Run.Fence.Boss); boss != nil {
		opacity = paint.Ramp(dc.TicksToSeconds(boss.Age), 0.5, 2)
	}
	for i := 0; i < onlookerCount && len(kinds) > 0; i++ {
		e := world.Enemy{Entity: world.Entity{ID: world.ID(i)}, Kind: kinds[i%len(kinds)].ID}
		b, pos := &r.enemies[e.Kind], onlookerPos(dc, i)
		p := enemyAppearance{sprite: b.walk, opacity: opacity, tint: onlookerTint}
		p.pose.Frame = paint.FrameAt(b.walk, dc.Time+paint.Seed(i).Float(3))
		if isDawn {
			p.applyDawn(dc, &e, b, pos)
		}
		p.pose.Pos, p.pose.AnchorBottom, p.pose.Mirror = b.footPos(pos), true, pos.X > area.Center().X.Float()
		if p.opacity > 0 && dc.Camera.InView(pos, b.size.Y) {
			p.draw(dc.Bodies)
		}
	}
}

// onlookerPos is to the left or right of the fence, from the top down. At dawn it moves in.
func onlookerPos(dc *layer.Context, i int) paint.Vec {
	const rushSeconds = 3
	w, seed := dc.World, paint.Seed(i)
	low, high := paint.FromFixed(w.Run.Fence.Area.Min.Corner()), paint.FromFixed(w.Run.Fence.Area.Max.Corner())
	out, middle := 50+130*seed.Float(0), (low.X+high.X)/2
	pos := paint.XY(low.X-out, low.Y+(high.Y-low.Y+120)*float64(i)/onlookerCount)
	if i%4 < 2 {
		pos.X = high.X + out
	}
	if !w.Run.Dawn.HasBegun() {
		return pos
	}
	pos.X += (middle - pos.X) * seed.Float(1) * paint.EaseOut(float64(w.Run.Dawn.Age)/float64(rushSeconds*fixed.Second))
	for id := range w.SeatsOnMap().All() {
		if away := pos.Sub(dc.HeroDrawPos(id)); away.Len() < onlookerRadius {
			pos = dc.HeroDrawPos(id).AddPolar(away.Angle(), onlookerRadius)
		}
	}
	return pos
}
