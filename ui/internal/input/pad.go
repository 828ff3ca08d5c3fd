package input

import (
	"math"
	"slices"

	"altair/data/fixed"
)

// Shares of a stick's reach. A step in a menu ends nearer the middle than it begins, so that a
// trembling thumb takes only one.
const (
	deadZone   = 0.25
	stepBegins = 0.6
	stepEnds   = 0.4
)

// stick is where one is pushed: right and down, from -1 to 1.
type stick struct{ x, y float64 }

// way has a length of one, or is zero inside the dead zone.
func (s stick) way() fixed.Vec {
	reach := math.Hypot(s.x, s.y)
	if reach < deadZone {
		return fixed.Vec{}
	}
	scale := float64(fixed.One) / reach
	return fixed.Vec{X: fixed.Num(math.Round(s.x * scale)), Y: fixed.Num(math.Round(s.y * scale))}
}

// step is the one direction that the stick points in a menu, given the controls held so far.
func (s stick) step(heldFor map[Control]int) (Control, bool) {
	pushes := []float64{Up: -s.y, Down: s.y, Left: -s.x, Right: s.x}
	for way, push := range pushes {
		if control := stickPush(Action(way)); heldFor[control] > 0 && push > stepEnds {
			return control, true
		}
	}
	furthest := slices.Max(pushes)
	return stickPush(Action(slices.Index(pushes, furthest))), furthest > stepBegins
}

func (p *padSample) touched() bool {
	return len(p.down) > 0 || math.Hypot(p.left.x, p.left.y) > stepBegins || math.Hypot(p.right.x, p.right.y) > stepBegins
}

// choosePad is the pad to read: the last one that was touched. So a worn stick on a pad that lies
// idle moves nobody.
func (r *Reader) choosePad(pads []padSample) padSample {
	inUse := slices.IndexFunc(pads, func(p padSample) bool { return r.hasPad && p.id == r.pad })
	if inUse < 0 && r.hasPad {
		r.state.PadLost, r.onPad = r.onPad, false
	}
	if inUse < 0 || !pads[inUse].touched() {
		if other := slices.IndexFunc(pads, func(p padSample) bool { return p.touched() }); other >= 0 {
			inUse, r.padStyle = other, styleOf(pads[other].name)
		}
	}
	if r.hasPad = inUse >= 0; !r.hasPad {
		return padSample{}
	}
	r.pad = pads[inUse].id
	return pads[inUse]
}
