package bot

import (
	"slices"

	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/world"
)

// planner is a bot's model of its view, predicted to the moment when its next decision takes effect.
type planner struct {
	*traits
	w       *world.World
	hero    *world.Hero
	from    fixed.Vec   // where the hero will be by then
	facing  fixed.Angle // which way it will face, if it does not aim
	speed   fixed.Num   // per tick
	pull    fixed.Vec   // per tick, from hazards
	threats []threat
	crowd   crowdDensity
	dangers [sampleCount][]danger
	goal    goal
	field   terrain.FlowField
	candidates
	memory
}

type memory struct {
	target target
	search searchTask
	random randomChoices
}

type threat struct {
	pos          fixed.Vec
	speed        fixed.Num // per tick
	contactRange fixed.Num // the distance at which it deals contact damage
	damage       int64
}

func (p *planner) scanWorld(w *world.World, h *world.Hero, from fixed.Vec) {
	p.w, p.hero, p.from, p.speed = w, h, from, w.MoveSpeedPerTick(h).Mul(w.FloorUnder(from).Speed)*fixed.Num(w.TicksPerFrame())
	p.threats, p.crowd, p.candidates, p.pull = p.threats[:0], crowdDensity{}, candidates{}, fixed.Vec{}
	for i := range p.dangers {
		p.dangers[i] = p.dangers[i][:0]
	}
	for i := range w.Enemies {
		// Bosses count even off screen, because players get an arrow that points to them.
		if e := &w.Enemies[i]; e.Alive() && !e.Hidden && (p.isOnScreen(e.Pos) || w.KindOf(e).IsBoss()) {
			p.scanEnemy(e)
		}
	}
	if p.crowd.total > 0 {
		p.crowd.addObstacles(w, from)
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
		p.random.reroll(p.rng())
	}
	p.goal = p.routeAroundWalls(p.chooseGoal())
}

// isOnScreen reports whether a position is in view, and not in darkness.
func (p *planner) isOnScreen(pos fixed.Vec) bool {
	return p.w.IsInView(p.hero, pos, 0) && (!p.w.Run.Modifiers.Darkness || pos.IsWithin(p.hero.Pos, p.w.Rules.Duel.DarkSight))
}

// canSee is isOnScreen, with no wall between.
func (p *planner) canSee(pos fixed.Vec) bool {
	return p.isOnScreen(pos) && p.w.HasLineOfSight(p.hero.Pos, pos)
}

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
	if kind.Blocks {
		p.avoidBlock(e)
	}
	if !p.w.HasLineOfSight(p.from, e.Pos) {
		return
	}
	if e.March.Ticks > 0 && e.Pos.IsWithin(p.from, 2*threatRange) {
		path := marchAsHazard(p.w, e)
		p.addHazardDanger(&path)
		return
	}
	if p.findsGaps && p.w.TileMap() == nil { // on a walled map, the least crowded direction would lead into a wall
		p.crowd.addEnemy(e.Pos.Sub(p.from), kind.Damage)
	}
	if kind.Damage == 0 || e.Latched || !e.Pos.IsWithin(p.from, threatRange) || p.staysStunned(e) {
		return
	}
	if t := p.predictThreat(e); t.pos.IsWithin(p.from, t.contactRange+enemyMargin+(t.speed+p.speed)*fixed.Num(horizon)) {
		p.threats = append(p.threats, t)
	}
}

// staysStunned reports whether an enemy will be stunned for as far ahead as the bot plans.
func (p *planner) staysStunned(e *world.Enemy) bool {
	return e.Stunned && slices.ContainsFunc(e.Statuses().Active(), func(status world.Status) bool {
		return p.w.Rules.Statuses[status.ID].Stuns && status.Remaining >= p.reactionDelay+horizon
	})
}

// predictThreat predicts where an enemy will be after the bot's reaction delay.
func (p *planner) predictThreat(e *world.Enemy) threat {
	kind := p.w.KindOf(e)
	t := threat{
		pos: e.Pos, speed: e.Speed.Mul(fixed.One-e.Slow).Mul(p.w.FloorSpeedFactor(e)) * fixed.Num(p.w.TicksPerFrame()),
		contactRange: p.w.RadiusOf(e) + p.w.Rules.Hero.Radius, damage: int64(kind.Damage.Ceil()),
	}
	if e.Momentum > 0 && e.Action == world.Walking { // it cannot turn much, so it will be about straight ahead
		t.pos = t.pos.Add(e.Aim.Vec(2 * t.speed * fixed.Num(p.reactionDelay+sampleInterval)))
		return t
	}
	if e.Action != world.Walking || kind.KeepAway > 0 {
		t.speed /= 2
	}
	toward := p.from.Sub(t.pos)
	distance := toward.ApproxLen()
	t.pos = t.pos.Add(toward.MulDiv(int32(min(t.speed*fixed.Num(p.reactionDelay), distance)), int32(distance)))
	return t
}

type nearestEnemy struct {
	*world.Enemy
	distanceSquared int64
}

func (n *nearestEnemy) keepIfNearer(e *world.Enemy, distanceSquared int64) {
	if n.Enemy == nil || distanceSquared < n.distanceSquared {
		*n = nearestEnemy{e, distanceSquared}
	}
}

// candidates are the enemies that a bot might attack.
type candidates struct {
	nearest          nearestEnemy
	boss             nearestEnemy
	elite            nearestEnemy
	phylactery       nearestEnemy // of a boss
	caster           nearestEnemy // a ranged enemy, or the phylactery that protects one
	prop             nearestEnemy
	nearestToCrystal nearestEnemy
}

func (p *planner) addTargetCandidate(e *world.Enemy, kind *data.Enemy) {
	distanceSquared := e.Pos.Sub(p.from).LenSquared()
	switch {
	case kind.Blocks:
		return
	case kind.Role == data.Prop:
		p.prop.keepIfNearer(e, distanceSquared)
		return
	case kind.IsBoss():
		p.boss.keepIfNearer(e, distanceSquared)
	case e.IsElite():
		p.elite.keepIfNearer(e, distanceSquared)
	case kind.Role == data.Phylactery && p.isBossPhylactery(e):
		p.phylactery.keepIfNearer(e, distanceSquared)
	case kind.Role == data.Phylactery, kind.Movement == data.Skirmish && e.ProtectedTimer == 0:
		p.caster.keepIfNearer(e, distanceSquared)
	}
	p.nearest.keepIfNearer(e, distanceSquared)
	if p.w.Mode().HasCrystal() {
		p.nearestToCrystal.keepIfNearer(e, e.Pos.Sub(p.w.TileMap().Crystals[0]).LenSquared())
	}
}

func (p *planner) isBossPhylactery(phylactery *world.Enemy) bool {
	master := p.w.Enemy(phylactery.Master)
	return master != nil && p.w.KindOf(master).IsBoss()
}

// chosenAimPoint is where the goal's enemy will be. It reports false if automatic aim will do: when the goal is the nearest enemy, or
// another is very close.
func (p *planner) chosenAimPoint() (at fixed.Vec, isChosen bool) {
	const urgentRange = 70 * fixed.One
	e, nearest := p.goal.enemy, p.nearest.Enemy
	if e == nil || e == nearest || nearest != nil && nearest.Pos.IsWithin(p.from, urgentRange) {
		return fixed.Vec{}, false
	}
	return p.predictThreat(e).pos.Add(e.Pos).MulDiv(1, 2), true
}

// fightingDistance is how near a hero must be for all its weapons to reach.
func fightingDistance(w *world.World, h *world.Hero) fixed.Num {
	const nearest, farthest = 70 * fixed.One, 170 * fixed.One
	distance := farthest
	for _, weapon := range h.Weapons() {
		if weapon.Level > 0 {
			distance = min(distance, w.Rules.AutoWeapons[weapon.ID].Reach.Mul(h.Stats.Area).MulDiv(9, 10))
		}
	}
	return max(distance, nearest)
}

// hasFacingWeapon reports whether a hero has a weapon that it can aim. The others, self-aiming or triggered, ignore props.
func hasFacingWeapon(w *world.World, h *world.Hero) bool {
	return slices.ContainsFunc(h.Weapons(), func(weapon world.WeaponState) bool {
		row := &w.Rules.AutoWeapons[weapon.ID]
		return weapon.Level > 0 && row.TriggerRange == 0 && row.Behaviour != data.Beam
	})
}

// randomChoices are kept for about a second, so that inputs stay steady.
type randomChoices struct {
	remaining  fixed.Ticks
	strafeSide int32           // 1 or -1: the strafe direction
	aimError   world.Direction // added to its aim
	leadShare  fixed.Num       // how far it leads a target, as a fraction of the projectile's flight time
}

// These RNG purposes are apart from the rules', which count up from 0.
const (
	planningPurpose = 255
	cardPurpose     = 254
)

func (p *planner) rng() fixed.RNG {
	return fixed.NewRNG(p.w.Run.Seed, planningPurpose, p.w.Run.Clock, uint32(p.hero.Seat))
}

func (r *randomChoices) reroll(rng fixed.RNG) {
	const maxAimError, keepsSide = 2, fixed.One / 3
	if r.remaining -= decisionInterval; r.remaining > 0 {
		return
	}
	r.remaining = fixed.Ticks(rng.IntBetween(int32(fixed.Second/2), int32(3*fixed.Second/2)))
	r.aimError = world.Direction(rng.IntBetween(-maxAimError, maxAimError))
	r.leadShare = rng.NumBetween(fixed.One/3, fixed.One)
	if r.strafeSide == 0 {
		r.strafeSide = 2*rng.IntN(2) - 1
	} else if !rng.Chance(keepsSide) {
		r.strafeSide = -r.strafeSide
	}
}
