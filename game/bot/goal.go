package bot

import (
	"altair/data/fixed"
	"altair/game/world"
)

// How strongly each kind of goal draws the bot, against the dangers in move.go.
const (
	fightWeight  = 2
	gatherWeight = 6
	bossWeight   = 12
	prizeWeight  = 14
	rescueWeight = 40
)

// goal is where a bot wants to be.
type goal struct {
	pos    fixed.Vec
	radius fixed.Num    // anywhere this near will do
	weight int64        // how much a pixel nearer is worth
	enemy  *world.Enemy // what it is going for, if it is an enemy

	urgent bool // it is worth a dash
}

// chooseGoal takes the most pressing of: a downed friend, a prize, a party too far off, and the fight.
func (p *planner) chooseGoal() goal {
	const maxPartyDistance = 220 * fixed.One
	w, others := p.w, ^p.hero.Seat.AsSet()
	friend := w.NearestHero(w.LivingSeats()&others, p.from)
	loot := p.bestLoot()
	switch downed := w.NearestHero(w.HeroesWhere((*world.Hero).Downed)&w.TeamSeats(p.hero.Seat), p.from); {
	case downed != nil && p.canRescueInTime(downed) && p.shouldRescue(downed):
		// The further along a rescue is, the more it would cost to step out of it.
		return goal{pos: downed.Pos, radius: w.Rules.Revival.Range / 2, weight: rescueWeight + int64(downed.RescueProgress/w.TicksPerFrame())}
	case loot != nil && loot.Kind.NeedsTouch():
		return goal{pos: loot.Pos, weight: prizeWeight}
	case w.Mode().HasCrystal():
		return p.chooseGuardGoal(loot)
	case w.Mode().KeepsScore():
		return p.chooseMatchGoal()
	case friend != nil && !friend.Pos.IsWithin(p.from, maxPartyDistance):
		return goal{pos: friend.Pos, weight: gatherWeight}
	default:
		return p.chooseFightGoal(loot)
	}
}

// chooseFightGoal takes a boss's phylacteries, the boss, a caster close by, a prop, loot, or any enemy.
func (p *planner) chooseFightGoal(loot *world.Pickup) goal {
	const closeBy, detour, wanderDistance = 220 * fixed.One, 300 * fixed.One, 90 * fixed.One
	switch healthy := p.hero.HP > p.hero.Stats.MaxHP/3; {
	case healthy && p.phylactery.Enemy != nil:
		return p.attackGoal(p.phylactery.Enemy, bossWeight)
	case healthy && p.boss.Enemy != nil:
		return p.attackGoal(p.boss.Enemy, bossWeight)
	case healthy && p.caster.Enemy != nil && p.caster.Pos.IsWithin(p.from, closeBy):
		return p.attackGoal(p.caster.Enemy, gatherWeight)
	case p.prop.Enemy != nil && (!healthy || p.prop.Pos.IsWithin(p.from, detour)) && canBreakProps(p.w, p.hero):
		return p.attackGoal(p.prop.Enemy, gatherWeight)
	case loot != nil:
		return goal{pos: loot.Pos, weight: gatherWeight + p.healthWeightBonus()}
	case p.nearest.Enemy != nil:
		return p.attackGoal(p.nearest.Enemy, fightWeight)
	default: // it strolls, so as not to be taken for idle
		return goal{pos: p.from.Add(fixed.TurnFraction(int32(p.w.Run.Clock), int32(4*fixed.Second)).Vec(wanderDistance)), weight: fightWeight}
	}
}

func (p *planner) attackGoal(e *world.Enemy, weight int64) goal {
	return goal{pos: e.Pos, radius: p.w.KindOf(e).Radius + fightingDistance(p.w, p.hero), weight: weight, enemy: e}
}

// healthWeightBonus adds to an urge while there is HP to spare.
func (p *planner) healthWeightBonus() int64 {
	const maxScore = 8
	return maxScore * int64(p.hero.HP) / int64(max(p.hero.Stats.MaxHP, 1))
}

// shouldRescue leaves a friend in a crowd to the nearest hero who is fit for it. If all went in, one
// fall would end the run.
func (p *planner) shouldRescue(downed *world.Hero) bool {
	const fewThreats = 6
	fit := p.w.HeroesWhere(func(h *world.Hero) bool { return h.Alive() && h.HP > h.Stats.MaxHP/2 })
	return len(p.threats) <= fewThreats || p.w.NearestHero(fit, downed.Pos) == p.hero
}

func (p *planner) canRescueInTime(downed *world.Hero) bool {
	walk := fixed.TravelTime(downed.Pos.Sub(p.from).Len()-p.w.Rules.Revival.Range, p.hero.Speed())
	return walk+p.w.RescueDuration()-downed.RescueProgress <= downed.DownedTimer+1
}

// bestLoot is the pickup in view that pays most for the walk.
func (p *planner) bestLoot() (best *world.Pickup) {
	const detour = 40 * fixed.One // what any pickup costs, however near
	var maxScore int64
	for i := range p.w.Pickups {
		pickup := &p.w.Pickups[i]
		if !pickup.VisibleTo.Has(p.hero.Seat) || pickup.FlightTimer > 0 || !p.isOnScreen(pickup.Pos) {
			continue
		}
		if score := p.pickupScore(pickup) << 20 / int64(pickup.Pos.Sub(p.from).ApproxLen()+detour); score > maxScore {
			best, maxScore = pickup, score
		}
	}
	return best
}

func (p *planner) pickupScore(pickup *world.Pickup) int64 {
	switch pickup.Kind {
	case world.Gem:
		return 2 + int64(min(pickup.Value.Floor(), 30))
	case world.Coin:
		return 4
	case world.Food:
		missing := int64(fixed.One - p.hero.HP.Div(p.hero.Stats.MaxHP))
		return max(missing-150, 0) / 2
	default:
		return 300
	}
}
