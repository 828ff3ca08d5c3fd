package render

import (
	"math"

	"altair/data"
	"altair/game/view"
	"altair/game/world"
	"altair/render/internal/paint"
)

// fullView is the most of the world in which any screen shows creatures.
var fullView = paint.XY(1280, 720)

// widestView shrinks with the rules' view, since enemies appear just outside that.
func widestView(rules *data.Camera) paint.Vec {
	return paint.XY(min(rules.Width.Float(), fullView.X), min(rules.Height.Float(), fullView.Y))
}

const glideRate = 12

// tracker holds the camera exactly on a hero, since any lag would show enemies appearing. It glides
// only to a hero nearby, from another or from roaming.
type tracker struct {
	locked bool
	roamed bool
	seat   world.SeatID
	centre paint.Vec
	slack  paint.Vec // what is left of a glide

	couch   world.SeatSet // that shared the last frame
	widened float64       // the view is this many times wider again than one player's
}

// aim is the centre of this frame.
func (t *tracker) aim(v *view.View, focus Focus, seconds float64) paint.Vec {
	if focus.Roam == nil {
		return t.follow(v, focus.Follow, seconds)
	}
	// The place moves once a tick, so the camera trails it.
	target := paint.At(*focus.Roam)
	if t.slack = t.centre.Sub(target).Mul(math.Exp(-glideRate * seconds)); t.slack.Len() >= fullView.X {
		t.slack = paint.Vec{}
	}
	t.roamed, t.centre = true, target.Add(t.slack)
	return t.centre
}

func (t *tracker) follow(v *view.View, seat world.SeatID, seconds float64) paint.Vec {
	if int(seat) >= len(v.World.Heroes) || v.World.Heroes[seat].State == world.NoHero {
		return t.centre
	}
	target := paint.At(v.HeroPos(seat))
	if gap := t.centre.Sub(target); (t.roamed || t.locked && seat != t.seat) && gap.Len() < fullView.X {
		t.slack = gap
	}
	t.locked, t.roamed, t.seat, t.slack = true, false, seat, t.slack.Mul(math.Exp(-glideRate*seconds))
	t.centre = target.Add(t.slack)
	return t.centre
}
