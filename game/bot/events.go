package bot

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

const (
	// An event is worth more than gems, and less than a chest. Once it has begun, it is worth taking more risk for.
	eventWeight, begunEventWeight = 11, 18
	// nearbyEventRange is how near an event must be for a bot that does not seek them to notice it.
	nearbyEventRange = 300 * fixed.One
)

// eventGoal goes to the nearest event that the bot is fit for and can reach in time. It reports false if there is none.
func (p *planner) eventGoal() (g goal, found bool) {
	var shortest fixed.Num
	for i := range p.w.Run.StageEvents.Active {
		e := &p.w.Run.StageEvents.Active[i]
		targets, count := p.w.StageEventTargets(e, p.hero.Seat)
		for _, pos := range targets[:count] {
			if distance := pos.Sub(p.from).ApproxLen(); (!found || distance < shortest) && p.takesOn(e, distance) {
				g, found, shortest = p.goalAtEvent(e, pos), true, distance
			}
		}
	}
	return g, found
}

// takesOn needs less health to go on with an event than to begin one. A boss comes before beginning one.
func (p *planner) takesOn(e *world.StageEvent, distance fixed.Num) bool {
	row, health := p.w.StageEventRow(e), p.hero.HP.Div(p.hero.Stats.MaxHP)
	switch {
	case row.IsShrine() && p.hero.SteppedAway:
		return false
	case row.IsShrine() && (!wantsShrine(p.w, p.hero, row) || p.hasSeenShrine(e)), fixed.TravelTime(distance-row.Radius, p.hero.Stats.Speed) > e.Timer:
		return false
	case !p.picksTargets && distance > nearbyEventRange && !e.Carrier.Has(p.hero.Seat):
		return false
	case row.IsShrine():
		return p.boss.Enemy == nil && !p.waitsForHuman(e)
	case e.Phase == world.UnderWay:
		return health > fixed.One/3
	}
	return health > fixed.One*3/5 && p.boss.Enemy == nil && !p.waitsForHuman(e)
}

// waitsForHuman leaves it to the people in a party to decide which events to take on.
func (p *planner) waitsForHuman(e *world.StageEvent) bool {
	human := p.w.NearestHero(p.livingTeammates()&playedByPeople(p.w), e.Pos)
	return !playedByPeople(p.w).Has(p.hero.Seat) && human != nil && !human.Pos.IsWithin(e.Pos, nearbyEventRange)
}

func (p *planner) goalAtEvent(e *world.StageEvent, pos fixed.Vec) goal {
	row := p.w.StageEventRow(e)
	g := goal{pos: pos, radius: row.Radius * 2 / 3, weight: eventWeight}
	if e.Phase == world.UnderWay {
		g.weight = begunEventWeight
	}
	switch {
	case row.Behaviour == data.Carry && e.Carrier.Has(p.hero.Seat):
		g.radius, g.weight = 0, eventWeight // a hit costs more than a detour
	case row.Behaviour == data.Carry && e.Carrier != 0:
		g.radius = 3 * row.Radius // near enough to guard the flame, without taking it
	case row.Behaviour == data.Carry, row.Behaviour == data.Chase:
		g.radius = 0
	}
	if part := world.Find(e.Parts[:], func(part *world.StageEventPart) bool { return part.IsStanding() && part.Pos == pos }); part != nil &&
		p.isOnScreen(pos) {
		g.enemy = p.w.Enemy(part.Enemy)
	}
	return g
}
