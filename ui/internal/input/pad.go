package input

import (
	"math"
	"slices"

	"altair/data/fixed"
	"altair/ui/internal/binding"
)

// Shares of a stick's reach. A step in a menu ends nearer the middle than it begins, so that a
// trembling thumb takes only one.
const (
	deadZone              = 0.25
	stickPressThreshold   = 0.6
	stickReleaseThreshold = 0.4
)

// stick is where one is pushed: right and down, from -1 to 1.
type stick struct{ x, y float64 }

// direction has a length of one, or is zero inside the dead zone.
func (s stick) direction() fixed.Vec {
	magnitude := math.Hypot(s.x, s.y)
	if magnitude < deadZone {
		return fixed.Vec{}
	}
	scale := float64(fixed.One) / magnitude
	return fixed.Vec{X: fixed.Num(math.Round(s.x * scale)), Y: fixed.Num(math.Round(s.y * scale))}
}

// menuDirection is the one direction that the stick points in a menu, given the controls held so far.
func (s stick) menuDirection(heldTicks map[binding.Control]int) (binding.Control, bool) {
	pushes := []float64{Up: -s.y, Down: s.y, Left: -s.x, Right: s.x}
	for direction, push := range pushes {
		if control := binding.StickDirections[direction]; heldTicks[control] > 0 && push > stickReleaseThreshold {
			return control, true
		}
	}
	furthest := slices.Max(pushes)
	return binding.StickDirections[slices.Index(pushes, furthest)], furthest > stickPressThreshold
}

func (p *padState) isActive() bool {
	return len(p.down) > 0 || math.Hypot(p.left.x, p.left.y) > stickPressThreshold || math.Hypot(p.right.x, p.right.y) > stickPressThreshold
}

// choosePad is the pad to read: the last one that was touched. So a worn stick on a pad that lies
// idle moves nobody.
func (r *Reader) choosePad(pads []padState) padState {
	inUse := slices.IndexFunc(pads, func(p padState) bool { return r.hasPad && p.id == r.pad })
	if inUse < 0 && r.hasPad {
		r.state.PadLost, r.onPad = r.onPad, false
	}
	if inUse < 0 || !pads[inUse].isActive() {
		if other := slices.IndexFunc(pads, func(p padState) bool { return p.isActive() }); other >= 0 {
			inUse, r.padStyle = other, detectPadStyle(pads[other].name)
		}
	}
	if r.hasPad = inUse >= 0; !r.hasPad {
		return padState{}
	}
	r.pad = pads[inUse].id
	return pads[inUse]
}
