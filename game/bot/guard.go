package bot

import (
	"altair/data/fixed"
	"altair/data/tilemap"
	"altair/game/world"
)

// chooseGuard is the goal of a bot with a crystal to keep: whatever is about to reach it, loot that
// is not far from it, the enemies on their way, or a round of it.
func (s *sight) chooseGuard(loot *world.Pickup) goal {
	const alarm, leash, round = 3 * tilemap.Tile, 8 * tilemap.Tile, 2 * tilemap.Tile
	crystal, raider := s.w.Floor().Crystals[0], s.raider.Enemy
	switch {
	case raider != nil && raider.Pos.Near(crystal, alarm):
		g := s.attack(raider, prizeUrge)
		g.room = min(g.room, s.w.Mode().Waves.Sight*3/4) // near enough to draw it off
		return g
	case loot != nil && (loot.Pos.Near(crystal, leash) || s.w.Run.Wave.RestLeft > 0):
		return goal{pos: loot.Pos, urge: gatherUrge + s.daring()}
	case s.nearest.Enemy != nil && s.nearest.Pos.Near(crystal, leash):
		return s.attack(s.nearest.Enemy, gatherUrge)
	case raider != nil && s.w.Run.Wave.ToCome == 0:
		return s.attack(raider, gatherUrge)
	default:
		post := fixed.Share(int32(s.w.Run.Clock), int32(4*fixed.Second)) + fixed.Share(int32(s.hero.Seat), int32(s.w.Run.MaxPlayers))
		return goal{pos: crystal.Add(post.Step(round)), urge: gatherUrge}
	}
}
