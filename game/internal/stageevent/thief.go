package stageevent

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/internal/pickup"
	"altair/game/world"
)

const (
	thiefTurnInterval = fixed.Second / 4
	thiefPocketRange  = 70 * fixed.One
	// thiefRange is how far from his start he runs before he prefers to turn back.
	thiefRange = 700 * fixed.One
	// thiefBolt multiplies his speed just after a grab.
	thiefBolt = 2
)

func placeThief(e event, _ *fixed.RNG) bool { return e.spawnParts(e.Pos) }

func updateThief(e event) {
	part := &e.Parts[0]
	thief := e.enemyOf(part)
	if thief != nil && e.Present != 0 && e.Cooldown <= 0 {
		e.Cooldown = e.row.Grace
		e.wear(thief, thief.MaxHP.MulDiv(1, e.row.Count)+1, e.Present)
		e.emit(world.StageEventAdvanced, e.Pos)
	}
	if thief == nil || !thief.Alive() {
		part.Beaten = true
		e.win()
		return
	}
	e.Pos, e.Progress = thief.Pos, fixed.One-share(thief.HP, thief.MaxHP)
	// He never runs while nobody is near, so he cannot be lost.
	if pursuers := e.heroesWithin(e.Pos, e.row.Distance); pursuers != 0 {
		e.begin()
		flee(e, thief, pursuers)
	}
	if thief.Pos, part.Pos = e.Pos, e.Pos; e.Phase == world.UnderWay {
		e.Loot = e.Loot.AddSat(pickup.TakeGems(e.w, e.Pos, thiefPocketRange))
	}
}

func flee(e event, thief *world.Enemy, pursuers world.SeatSet) {
	if thief.Stunned || e.isThiefResting() {
		return
	}
	if (e.TotalTime - e.Timer).IsMultipleOf(thiefTurnInterval) {
		e.Heading = bestEscape(e, pursuers)
	}
	speed := e.w.KindOf(thief).Speed.Mul(fixed.One - thief.Slow)
	if e.Cooldown > 0 {
		speed *= thiefBolt
	}
	e.Pos, thief.Aim = e.w.MoveBody(e.Pos, e.Heading.Vec(e.stepLength(speed))), e.Heading
}

// isThiefResting reports whether he has stopped for breath. A grab startles him out of it.
func (e event) isThiefResting() bool {
	return e.Cooldown <= 0 && (e.TotalTime-e.Timer)%max(e.row.Duration+e.row.Grace, 1) >= e.row.Duration
}

// bestEscape tries each direction as far as the terrain allows. It rewards ground covered as well as distance from the heroes, so a
// cornered thief runs out past them instead of into the wall.
func bestEscape(e event, pursuers world.SeatSet) (best fixed.Angle) {
	const directions, strides, stride = 16, 6, 24 * fixed.One
	var highest int64
	for i := range int32(directions) {
		heading, end := fixed.TurnFraction(i, directions), e.Pos
		for range strides {
			end = e.w.MoveBody(end, heading.Vec(stride))
		}
		safety, covered := end.Sub(e.w.NearestHero(pursuers, end).Pos).ApproxLen(), end.Sub(e.Pos).Dot(heading.Vec(fixed.One))/int64(fixed.One)
		score := int64(safety) + 2*covered - int64(max(end.Sub(e.Destination).ApproxLen()-thiefRange, 0))
		if i == 0 || score > highest {
			best, highest = heading, score
		}
	}
	return best
}

// returnLoot shares out what a thief has pocketed, however his event ended.
func returnLoot(e event) {
	if e.Phase == world.Won && e.row.Behaviour == data.Chase {
		e.Loot = e.Loot.AddSat(e.Loot.Mul(e.row.XPBonus))
	}
	pickup.ShareGems(e.w, e.Pos, e.Loot)
	e.Loot = 0
}
