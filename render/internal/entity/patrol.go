package entity

import (
	"altair/game/world"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

const alarmSeconds = 1

// vigil is what is remembered of an enemy among walls, which is not always after a hero.
type vigil struct {
	seen    float64 // when it was last drawn
	alerted float64 // for how long it has been
	drift   float64 // its step to the right, eased, since jostling makes that flicker
}

// watch follows an enemy from its patrol to a chase and back, and turns it the way that it walks.
func (c *Cast) watch(s *layer.Stage, e *world.Enemy, p *portrayal, crown paint.Vec) {
	const rate = 6
	v, known := c.vigils[e.ID]
	if was := s.Previous.Enemy(e.ID); was != nil && was.Pos.X != e.Pos.X {
		v.drift = paint.Approach(v.drift, (e.Pos.X - was.Pos.X).Float(), rate, s.Delta)
	}
	switch {
	case e.Alert == 0:
		v.alerted = 0
		if e.Action == world.Walking && e.Alive() {
			p.pose.Mirror = v.drift < 0
		}
	case !known: // it was on the chase before it came into view
		v.alerted = alarmSeconds
	default:
		v.alerted += s.Delta
	}
	v.seen = s.Time
	c.vigils[e.ID] = v
	if e.Alert > 0 && e.Alive() && v.alerted < alarmSeconds {
		p.pose.At.Y -= 8 * paint.Hump(4*v.alerted) // it starts
		drawAlarm(s, crown, v.alerted/alarmSeconds)
	}
}

func drawAlarm(s *layer.Stage, crown paint.Vec, age float64) {
	pose := paint.Pose{At: crown.Up(4 + 8*paint.EaseOut(5*age)), Standing: true, Grow: paint.Zoom(1 + 0.6*paint.Hump(4*age))}
	s.Marks.Sprite(s.Atlas.Sprite("mark/alert"), pose, paint.Gold.Mix(paint.Blood, age).Fade(s.Visibility(crown)*paint.Ramp(age, 1, 0.8)))
}
