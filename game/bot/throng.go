package bot

import (
	"altair/data/fixed"
	"altair/game/world"
)

// throng is how thick the horde is along each way, well past the horizon. Without it the bot backs
// into the middle of a closing ring, where a player would make for its thinnest part.
type throng struct {
	byWay [ways]int64
	total int64
}

func (t *throng) add(offset fixed.Vec, damage fixed.Num) {
	const depth, wayWidth = 400 * fixed.One, 256 / ways
	if nearness := depth - offset.RoughLen(); nearness > 0 {
		weight := int64(damage.Ceil()) * int64(nearness.Floor())
		t.byWay[(int32(world.Toward(offset))+wayWidth/2)/wayWidth%ways] += weight
		t.total += weight
	}
}

// costOf is how much thicker than the average a way and its neighbours are. Standing costs 0.
func (t *throng) costOf(way int32) (cost int64) {
	const weightPerCost = 40
	for i, share := range [...]int64{1, 2, 3, 2, 1} {
		cost += share * (t.byWay[(way+int32(i)+ways-2)%ways] - t.total/ways)
	}
	return cost / weightPerCost
}
