package autoweapon

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// maxTargets is the most that one blow can hit, whatever a rule file says.
const maxTargets = 128

// targets keeps the nearest few of the enemies offered to it. Nothing hits without limit, or a
// player could win by standing still.
type targets struct {
	centre       fixed.Vec
	limit, count int32
	enemies      [maxTargets]*world.Enemy // nearest first
}

func (t *targets) all() []*world.Enemy { return t.enemies[:t.count] }

// gather finds the nearest in a circle.
func (t *targets) gather(w *world.World, centre fixed.Vec, radius fixed.Num, limit int32) {
	t.gatherInArc(w, centre, radius, limit, 0, 360*fixed.One)
}

func (t *targets) gatherInArc(w *world.World, centre fixed.Vec, radius fixed.Num, limit int32, heading fixed.Angle, arc fixed.Num) {
	t.centre, t.limit, t.count = centre, min(limit, maxTargets), 0
	for e := range w.Touching(centre, radius) {
		// An enemy on top of the hero has no direction to speak of, and is in every arc.
		if arc >= 360*fixed.One || e.Pos.Near(centre, w.KindOf(e).Radius) || heading.Within(e.Pos.Sub(centre).Angle(), arc) {
			t.offer(e)
		}
	}
}

func (t *targets) offer(e *world.Enemy) {
	distance, place := e.Pos.Sub(t.centre).Square(), t.count
	for place > 0 && t.enemies[place-1].Pos.Sub(t.centre).Square() > distance {
		place--
	}
	if place < t.limit {
		t.count = min(t.count+1, t.limit)
		copy(t.enemies[place+1:t.count], t.enemies[place:])
		t.enemies[place] = e
	}
}

// gatherFoes is gather for a power that picks its own mark.
func (t *targets) gatherFoes(w *world.World, centre fixed.Vec, radius fixed.Num, limit int32) {
	t.centre, t.limit, t.count = centre, min(limit, maxTargets), 0
	for e := range w.Touching(centre, radius) {
		if isFoe(w, e) {
			t.offer(e)
		}
	}
}

// isFoe reports whether a power that aims itself goes for an enemy. Props, and what has not shown
// itself, are hit only by the way.
func isFoe(w *world.World, e *world.Enemy) bool { return !e.Unseen && w.KindOf(e).Role != data.Prop }

func anyFoe(w *world.World, centre fixed.Vec, radius fixed.Num) bool {
	for e := range w.Touching(centre, radius) {
		if isFoe(w, e) {
			return true
		}
	}
	return false
}

// recent is the latest enemies that something has hit.
type recent = [len(world.Shot{}.Struck)]world.ID

func remember(struck *recent, id world.ID) {
	copy(struck[1:], struck[:])
	struck[0] = id
}

// nearestFoe is nil if the circle holds none, or only ones that are to be spared.
func nearestFoe(w *world.World, centre fixed.Vec, radius fixed.Num, spared *recent) *world.Enemy {
	var nearest *world.Enemy
	for e := range w.Touching(centre, radius) {
		if (nearest == nil || e.Pos.Sub(centre).Square() < nearest.Pos.Sub(centre).Square()) &&
			isFoe(w, e) && (spared == nil || !slices.Contains(spared[:], e.ID)) {
			nearest = e
		}
	}
	return nearest
}

// randomFoe is nil if the circle holds none.
func randomFoe(w *world.World, centre fixed.Vec, radius fixed.Num, dice *fixed.Dice) *world.Enemy {
	var chosen *world.Enemy
	var seen int32
	for e := range w.Touching(centre, radius) {
		if !isFoe(w, e) {
			continue
		}
		if dice.Picks(1, &seen) {
			chosen = e
		}
	}
	return chosen
}
