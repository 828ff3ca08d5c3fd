package bot

import (
	"altair/data/fixed"
	"altair/data/tilemap"
	"altair/game/world"
)

// chooseGuardGoal is the goal of a bot with a crystal to keep: whatever is about to reach it, loot that
// is not far from it, the enemies on their way, or a round of it.
func (p *planner) chooseGuardGoal(loot *world.Pickup) goal {
	const alarm, leash, round = 3 * tilemap.TileSize, 8 * tilemap.TileSize, 2 * tilemap.TileSize
	crystal, attacker := p.w.TileMap().Crystals[0], p.nearestToCrystal.Enemy
	switch {
	case attacker != nil && attacker.Pos.IsWithin(crystal, alarm):
		g := p.attackGoal(attacker, prizeWeight)
		g.radius = min(g.radius, p.w.Mode().Waves.SightRange*3/4) // near enough to draw it off
		return g
	case loot != nil && (loot.Pos.IsWithin(crystal, leash) || p.w.Run.Wave.BreakTimer > 0):
		return goal{pos: loot.Pos, weight: gatherWeight + p.healthWeightBonus()}
	case p.nearest.Enemy != nil && p.nearest.Pos.IsWithin(crystal, leash):
		return p.attackGoal(p.nearest.Enemy, gatherWeight)
	case attacker != nil && p.w.Run.Wave.RemainingSpawns == 0:
		return p.attackGoal(attacker, gatherWeight)
	default:
		post := fixed.TurnFraction(int32(p.w.Run.Clock), int32(4*fixed.Second)) + fixed.TurnFraction(int32(p.hero.Seat), int32(p.w.Run.MaxPlayers))
		return goal{pos: crystal.Add(post.Vec(round)), weight: gatherWeight}
	}
}
