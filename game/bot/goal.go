package bot

import (
	"altair/data/fixed"
	"altair/game/world"
)

// How strongly each kind of goal draws the bot, against the dangers in move.go.
const (
	fightUrge  = 2
	gatherUrge = 4
	prizeUrge  = 8
	rescueUrge = 30
)

// chooseGoal takes the most pressing of: a downed friend, a party too far off, loot, and the fight.
func (s *sight) chooseGoal() {
	const strayed, fightingDistance = 500 * fixed.One, 90 * fixed.One
	w, others := s.w, ^s.hero.Seat.Only()
	friend := w.NearestHero(w.Living()&others, s.from)
	loot := s.bestLoot()
	switch downed := w.NearestHero(w.HeroesWhere((*world.Hero).Downed), s.from); {
	case downed != nil && s.canReach(downed):
		s.goal, s.urge = downed.Pos, rescueUrge
	case loot != nil && loot.Kind >= world.Food:
		s.goal, s.urge = loot.Pos, prizeUrge
	case friend != nil && !friend.Pos.Near(s.from, strayed):
		s.goal, s.urge = friend.Pos, gatherUrge
	case loot != nil:
		s.goal, s.urge = loot.Pos, gatherUrge
	case s.nearest != nil:
		s.goal, s.urge = s.nearest.Pos.Add(s.from.Sub(s.nearest.Pos).Resize(fightingDistance)), fightUrge
	default: // it strolls, so as not to be taken for idle
		s.goal, s.urge = s.from.Add(fixed.Share(int32(w.Run.Clock), int32(4*fixed.Second)).Step(fightingDistance)), fightUrge
	}
}

func (s *sight) canReach(downed *world.Hero) bool {
	walk := fixed.TravelTime(downed.Pos.Sub(s.from).Len()-s.w.Rules.Revival.Range, s.hero.Speed())
	return walk+s.w.RescueTime()-downed.Rescue <= downed.DownedFor+1
}

// bestLoot is the pickup in view that pays most for the walk.
func (s *sight) bestLoot() (best *world.Pickup) {
	const detour = 40 * fixed.One // what any pickup costs, however near
	var most int64
	for i := range s.w.Pickups {
		p := &s.w.Pickups[i]
		if !p.For.Has(s.hero.Seat) || p.Flight > 0 || !s.w.Sees(s.hero, p.Pos, 0) {
			continue
		}
		if pay := s.worthOf(p) << 20 / int64(p.Pos.Sub(s.from).RoughLen()+detour); pay > most {
			best, most = p, pay
		}
	}
	return best
}

func (s *sight) worthOf(p *world.Pickup) int64 {
	switch p.Kind {
	case world.Gem:
		return 2 + int64(min(p.Value.Floor(), 30))
	case world.Coin:
		return 4
	case world.Food:
		missing := int64(fixed.One - s.hero.HP.Div(s.hero.Stats.MaxHP))
		return max(missing-150, 0) / 2
	default:
		return 300
	}
}
