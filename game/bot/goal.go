package bot

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// How strongly each kind of goal draws the bot, against the dangers in move.go.
const (
	fightUrge  = 2
	gatherUrge = 6
	bossUrge   = 12
	prizeUrge  = 14
	rescueUrge = 40
)

// goal is where a bot wants to be.
type goal struct {
	pos    fixed.Vec
	room   fixed.Num    // anywhere this near will do
	urge   int64        // how much a pixel nearer is worth
	quarry *world.Enemy // what it is going for, if it is an enemy

	hurried bool // it is worth a dash
}

// chooseGoal takes the most pressing of: a downed friend, a prize, a party too far off, and the fight.
func (s *sight) chooseGoal() goal {
	const strayed = 220 * fixed.One
	w, others := s.w, ^s.hero.Seat.Only()
	friend := w.NearestHero(w.Living()&others, s.from)
	loot := s.bestLoot()
	switch downed := w.NearestHero(w.HeroesWhere((*world.Hero).Downed)&w.TeamOf(s.hero.Seat), s.from); {
	case downed != nil && s.canReach(downed) && s.shouldRescue(downed):
		// The further along a rescue is, the more it would cost to step out of it.
		return goal{pos: downed.Pos, room: w.Rules.Revival.Range / 2, urge: rescueUrge + int64(downed.Rescue/w.Pace())}
	case loot != nil && loot.Kind.IsPrize():
		return goal{pos: loot.Pos, urge: prizeUrge}
	case w.Mode().Spawning == data.Siege:
		return s.chooseGuard(loot)
	case w.Mode().IsContest():
		return s.chooseDuel()
	case friend != nil && !friend.Pos.Near(s.from, strayed):
		return goal{pos: friend.Pos, urge: gatherUrge}
	default:
		return s.chooseFight(loot)
	}
}

// chooseFight takes a boss's phylacteries, the boss, a caster close by, a prop, loot, or any enemy.
func (s *sight) chooseFight(loot *world.Pickup) goal {
	const closeBy, detour, stroll = 220 * fixed.One, 300 * fixed.One, 90 * fixed.One
	switch hale := s.hero.HP > s.hero.Stats.MaxHP/3; {
	case hale && s.ward.Enemy != nil:
		return s.attack(s.ward.Enemy, bossUrge)
	case hale && s.boss.Enemy != nil:
		return s.attack(s.boss.Enemy, bossUrge)
	case hale && s.caster.Enemy != nil && s.caster.Pos.Near(s.from, closeBy):
		return s.attack(s.caster.Enemy, gatherUrge)
	case s.prop.Enemy != nil && (!hale || s.prop.Pos.Near(s.from, detour)) && breaksProps(s.w, s.hero):
		return s.attack(s.prop.Enemy, gatherUrge)
	case loot != nil:
		return goal{pos: loot.Pos, urge: gatherUrge + s.daring()}
	case s.nearest.Enemy != nil:
		return s.attack(s.nearest.Enemy, fightUrge)
	default: // it strolls, so as not to be taken for idle
		return goal{pos: s.from.Add(fixed.Share(int32(s.w.Run.Clock), int32(4*fixed.Second)).Step(stroll)), urge: fightUrge}
	}
}

func (s *sight) attack(e *world.Enemy, urge int64) goal {
	return goal{pos: e.Pos, room: s.w.KindOf(e).Radius + fightingDistance(s.w, s.hero), urge: urge, quarry: e}
}

// daring adds to an urge while there is HP to spare.
func (s *sight) daring() int64 {
	const most = 8
	return most * int64(s.hero.HP) / int64(max(s.hero.Stats.MaxHP, 1))
}

// shouldRescue leaves a friend in a crowd to the nearest hero who is fit for it. If all went in, one
// fall would end the run.
func (s *sight) shouldRescue(downed *world.Hero) bool {
	const fewThreats = 6
	fit := s.w.HeroesWhere(func(h *world.Hero) bool { return h.Alive() && h.HP > h.Stats.MaxHP/2 })
	return len(s.threats) <= fewThreats || s.w.NearestHero(fit, downed.Pos) == s.hero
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
		if !p.For.Has(s.hero.Seat) || p.Flight > 0 || !s.inView(p.Pos) {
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
