package bot

import (
	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// planner is what a bot has made of its view, as it expects things to stand when it can act.
type planner struct {
	w       *world.World
	hero    *world.Hero
	from    fixed.Vec // where the hero will be by then
	speed   fixed.Num // a frame
	pull    fixed.Vec // a frame, by what pulls it
	threats []threat
	crowd   crowdDensity
	dangers [sampleCount][]danger
	goal    goal
	candidates
	memory
}

// memory is what a bot keeps from one look to the next, until it dies.
type memory struct {
	target target
	search searchTask
	random randomChoices
}

// threat is an enemy near enough to matter.
type threat struct {
	pos          fixed.Vec
	speed        fixed.Num // a frame
	contactRange fixed.Num // the distance at which it hurts
	damage       int64
}

// scanWorld takes the view in afresh, and ends by choosing the goal.
func (p *planner) scanWorld(w *world.World, h *world.Hero, from fixed.Vec) {
	p.w, p.hero, p.from, p.speed = w, h, from, w.MoveSpeedPerTick(h)*fixed.Num(w.TicksPerFrame())
	p.threats, p.crowd, p.candidates, p.pull = p.threats[:0], crowdDensity{}, candidates{}, fixed.Vec{}
	for i := range p.dangers {
		p.dangers[i] = p.dangers[i][:0]
	}
	for i := range w.Enemies {
		// An arrow at the screen's edge shows a player where a boss is.
		if e := &w.Enemies[i]; e.Alive() && !e.Hidden && (p.isOnScreen(e.Pos) || w.KindOf(e).IsBoss()) {
			p.scanEnemy(e)
		}
	}
	for i := range w.Hazards {
		if hazard := &w.Hazards[i]; w.IsInView(h, hazard.Pos, hazard.Radius+hazard.Reach) {
			p.addHazardDanger(hazard)
		}
	}
	for i := range w.Projectiles {
		p.addProjectileDanger(&w.Projectiles[i])
	}
	if w.Mode().HasAimedWeapons() || w.Mode().KeepsScore() {
		p.target = p.chooseTarget(p.target)
		p.random.update(p.rng())
	}
	p.goal = p.routeAroundWalls(p.chooseGoal())
}

// isOnScreen reports whether a place is on the player's screen, and lit.
func (p *planner) isOnScreen(pos fixed.Vec) bool {
	return p.w.IsInView(p.hero, pos, 0) && (!p.w.Run.Modifiers.Darkness || pos.IsWithin(p.hero.Pos, p.w.Rules.Duel.DarkSight))
}

// canSee is isOnScreen, with no wall between.
func (p *planner) canSee(pos fixed.Vec) bool {
	return p.isOnScreen(pos) && p.w.HasLineOfSight(p.hero.Pos, pos)
}

// livingTeammates is the hero's teammates who are on their feet.
func (p *planner) livingTeammates() world.SeatSet {
	return p.w.LivingSeats() & p.w.TeamSeats(p.hero.Seat) &^ p.hero.Seat.AsSet()
}

func (p *planner) scanEnemy(e *world.Enemy) {
	const threatRange = 260 * fixed.One
	kind := p.w.KindOf(e)
	if !e.Faded {
		p.addTargetCandidate(e, kind)
	}
	if e.Action == world.Striking && p.w.Rules.Attacks[e.Attack].Behaviour == data.Dash {
		lane := remainingDashLane(p.w, e)
		p.addHazardDanger(&lane)
	}
	if !p.w.HasLineOfSight(p.from, e.Pos) {
		return
	}
	if p.w.TileMap() == nil { // indoors, the thinnest part of a horde is a wall
		p.crowd.addEnemy(e.Pos.Sub(p.from), kind.Damage)
	}
	if kind.Damage == 0 || e.StunTimer >= reactionDelay+horizon || !e.Pos.IsWithin(p.from, threatRange) {
		return
	}
	if t := p.predictThreat(e); t.pos.IsWithin(p.from, t.contactRange+enemyMargin+(t.speed+p.speed)*fixed.Num(horizon)) {
		p.threats = append(p.threats, t)
	}
}

// predictThreat is an enemy as it will stand once the bot's decision reaches the controls.
func (p *planner) predictThreat(e *world.Enemy) threat {
	kind := p.w.KindOf(e)
	t := threat{
		pos: e.Pos, speed: e.Speed.Mul(fixed.One-p.w.TotalSlow(e)) * fixed.Num(p.w.TicksPerFrame()),
		contactRange: kind.Radius + p.w.Rules.Hero.Radius, damage: int64(kind.Damage.Ceil()),
	}
	if e.Action != world.Walking || kind.KeepAway > 0 {
		t.speed /= 2
	}
	t.pos = t.posAfter(reactionDelay, p.from)
	return t
}

// posAfter is where a threat will be if it makes for a place.
func (t *threat) posAfter(ticks fixed.Ticks, toward fixed.Vec) fixed.Vec {
	direction := toward.Sub(t.pos)
	distance := direction.ApproxLen()
	return t.pos.Add(direction.MulDiv(int32(min(t.speed*fixed.Num(ticks), distance)), int32(distance)))
}
