package bot

import (
	"altair/data/fixed"
	"altair/game/world"
)

// crowdDensity is how thick the horde is along each way, well past the horizon. Without it the bot backs
// into the middle of a closing ring, where a player would make for its thinnest part.
type crowdDensity struct {
	byDirection [directionCount]int64
	total       int64
}

func (c *crowdDensity) addEnemy(offset fixed.Vec, damage fixed.Num) {
	const depth, directionWidth = 400 * fixed.One, 256 / directionCount
	if nearness := depth - offset.ApproxLen(); nearness > 0 {
		weight := int64(damage.Ceil()) * int64(nearness.Floor())
		c.byDirection[(int32(world.DirectionOf(offset))+directionWidth/2)/directionWidth%directionCount] += weight
		c.total += weight
	}
}

// directionCost is how much thicker than the average a way and its neighbours are. Standing costs 0.
func (c *crowdDensity) directionCost(direction int32) (cost int64) {
	const weightPerCost = 40
	for i, share := range [...]int64{1, 2, 3, 2, 1} {
		cost += share * (c.byDirection[(direction+int32(i)+directionCount-2)%directionCount] - c.total/directionCount)
	}
	return cost / weightPerCost
}
