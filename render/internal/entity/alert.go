package entity

import (
	"altair/game/world"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

const alertSeconds = 1

// alertState is what is remembered of an enemy among walls, which is not always after a hero.
type alertState struct {
	lastDrawn    float64 // when it was last drawn
	alertedFor   float64 // for how long it has been
	smoothedVelX float64 // its step to the right, eased, since jostling makes that flicker
}

// updateAlert follows an enemy from its patrol to a chase and back, and turns it the way that it walks.
func (r *Renderer) updateAlert(dc *layer.Context, e *world.Enemy, p *enemyAppearance, head paint.Vec) {
	const rate = 6
	v, known := r.alerts[e.ID]
	if previous := dc.Previous.Enemy(e.ID); previous != nil && previous.Pos.X != e.Pos.X {
		v.smoothedVelX = paint.Approach(v.smoothedVelX, (e.Pos.X - previous.Pos.X).Float(), rate, dc.Delta)
	}
	switch {
	case e.AlertTimer == 0:
		v.alertedFor = 0
		if e.Action == world.Walking && e.Alive() {
			p.pose.Mirror = v.smoothedVelX < 0
		}
	case !known: // it was on the chase before it came into view
		v.alertedFor = alertSeconds
	default:
		v.alertedFor += dc.Delta
	}
	v.lastDrawn = dc.Time
	r.alerts[e.ID] = v
	if e.AlertTimer > 0 && e.Alive() && v.alertedFor < alertSeconds {
		p.pose.Pos.Y -= 8 * paint.Parabola(4*v.alertedFor) // it starts
		drawAlertIcon(dc, head, v.alertedFor/alertSeconds)
	}
}

func drawAlertIcon(dc *layer.Context, head paint.Vec, age float64) {
	pose := paint.Pose{Pos: head.Up(4 + 8*paint.EaseOut(5*age)), AnchorBottom: true, Stretch: paint.UniformStretch(1 + 0.6*paint.Parabola(4*age))}
	dc.Marks.Sprite(dc.Atlas.Sprite("mark/alert"), pose, paint.Gold.Mix(paint.Red, age).Fade(dc.Visibility(head)*paint.Ramp(age, 1, 0.8)))
}
