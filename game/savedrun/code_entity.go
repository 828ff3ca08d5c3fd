package savedrun

import (
	"altair/data"
	"altair/game/world"
)

func codeEntity(c *coder, e *world.Entity) {
	codeInt(c, "id", &e.ID)
	codeVec(c, "pos", &e.Pos)
}

func codeEnemy(c *coder, e *world.Enemy) {
	codeKey(c, "kind", &e.Kind, c.keys.enemies)
	codeEntity(c, &e.Entity)
	codePair(c, "hp", &e.HP, &e.MaxHP)
	codeInt(c, "speed", &e.Speed)
	codeInt(c, "age", &e.Age)
	codeInt(c, "target", &e.Target)
	codeInt(c, "elite_halves", &e.EliteHalves)
	codeInt(c, "master", &e.Master)
	codeVec(c, "knockback", &e.Knockback)
	codeVec(c, "stride", &e.Stride)
	codeInts(c, "separation", e.Separation[:])
	codeEnemyAction(c, e)
	codeFlag(c, "faded", &e.Faded)
	codeFlag(c, "hidden", &e.Hidden)
	codeFlag(c, "submerges", &e.Submerges)
	codeFlag(c, "latched", &e.Latched)
	codeFlag(c, "enraged", &e.IsEnraged)
	codeInt(c, "momentum", &e.Momentum)
	codeInt(c, "protected", &e.ProtectedTimer)
	codePair(c, "march", &e.March.Ticks, &e.March.Speed)
	codeInt(c, "killer", &e.Killer)
	codeInt(c, "alert", &e.AlertTimer)
	codeInt(c, "patrol_point", &e.PatrolPoint)
	codeInt(c, "reacts_at", &e.ReactsAt)
	codePackedArray(c, "status", e.StatusList[:], codeStatus)
	codeArray(c, "hit", e.RecentHits[:], func(c *coder, hit *world.RecentHit) {
		codeKey(c, "weapon", &hit.Weapon, c.keys.autoWeapons)
		codeInt(c, "owner", &hit.Owner)
		codeInt(c, "until", &hit.Until)
	})
}

func codeEnemyAction(c *coder, e *world.Enemy) {
	codeEnum(c, "action", &e.Action, enemyActionNames)
	if e.Action != world.Walking && e.Alive() && !codeOptionalKey(c, "attack", &e.Attack, c.keys.attacks) {
		e.Action = world.Walking
	}
	codeInt(c, "timer", &e.Timer)
	codeInt(c, "aim", &e.Aim)
	codeInt(c, "guard_heading", &e.GuardHeading)
	codeInts(c, "cooldowns", e.Cooldowns[:])
	codePair(c, "rotation", &e.TargetRotation, &e.PairRotation)
}

func codeBossFight(c *coder, f *world.BossFight) {
	codeKey(c, "kind", &f.Kind, c.keys.enemies)
	codeInt(c, "enemy", &f.Boss)
	codeInt(c, "due_at", &f.DueAt)
	codeInt(c, "started_at", &f.StartTick)
	codeInt(c, "ended_at", &f.EndTick)
	codeFlag(c, "won", &f.Won)
	codeInt(c, "phase", &f.Phase)
	codeInt(c, "phase_started_at", &f.PhaseStartTick)
	codeFlag(c, "opening_used", &f.OpeningUsed)
	codeInt(c, "hp_milestones", &f.HPMilestones)
	codeInts(c, "cooldowns", f.Cooldowns[:])
	codeInt(c, "shield", &f.Shield)
	codeInt(c, "since_hit", &f.TicksSinceHit)
	codeByKey(c, "damage", f.DamageByType[:], data.DamageTypeNames[:])
	codeFlag(c, "adapted", &f.Adapted)
	codeOptionalKey(c, "resists", &f.Resists, data.DamageTypeNames[:])
	codeInt(c, "stagger", &f.StaggerTimer)
	codeInt(c, "open_phylactery", &f.OpenPhylactery)
	for seat := range f.Threat {
		codeInts(c, itemName("threat", seat), f.Threat[seat][:])
	}
	codeRow(c, "weak_point", &f.WeakPoint, func(c *coder, p *world.WeakPoint) {
		codeFlag(c, "open", &p.IsOpen)
		codeVec(c, "pos", &p.Pos)
		codeInt(c, "held", &p.Held)
		codeInt(c, "broken_at", &p.BrokenAt)
	})
	codeArray(c, "phylactery", f.Phylacteries[:], func(c *coder, p *world.Phylactery) {
		codeInt(c, "enemy", &p.ID)
		codeInt(c, "respawns", &p.Respawns)
		codeInt(c, "broken_for", &p.BrokenTicks)
	})
}

func codeElites(c *coder, e *world.Elites) {
	codeInt(c, "appeared", &e.Appeared)
	codeInt(c, "killed", &e.Killed)
	codeFlag(c, "due", &e.IsDue)
	codeKeyList(c, "recent_affixes", e.RecentAffixes[:], &e.PickedAffixes, c.keys.affixes)
	codeArray(c, "elite", e.List[:], codeElite)
}

func codeElite(c *coder, e *world.Elite) {
	codeInt(c, "enemy", &e.Enemy)
	codeFlag(c, "active", &e.IsActive)
	codeFlag(c, "started", &e.HasStarted)
	codeInt(c, "name", &e.NameIndex)
	codeKeyList(c, "affixes", e.AffixList[:], &e.AffixCount, c.keys.affixes)
	codeInt(c, "hurt_by", &e.HurtBy)
	codeInt(c, "hit", &e.Hit)
	for i, affix := range e.Affixes() {
		codeInts(c, "ready_at."+keyOf(c.keys.affixes, affix), e.ReadyAt[i][:])
	}
}

func codeHazard(c *coder, h *world.Hazard) {
	codeKey(c, "attack", &h.Attack, c.keys.attacks)
	codeEntity(c, &h.Entity)
	codeKey(c, "shape", &h.Shape, hazardShapeNames)
	codeInt(c, "source", &h.Source)
	codeInt(c, "owner", &h.Owner)
	codeInt(c, "heading", &h.Heading)
	codeInt(c, "speed", &h.Speed)
	codeInt(c, "turn", &h.TurnRate)
	codeInt(c, "pull", &h.Pull)
	codeInt(c, "radius", &h.Radius)
	codeInt(c, "reach", &h.Reach)
	codeInt(c, "arc", &h.Arc)
	codeInt(c, "damage", &h.Damage)
	codePair(c, "delay", &h.Delay, &h.TotalDelay)
	codePair(c, "life", &h.Life, &h.TotalLife)
	codeInt(c, "hit", &h.HitSeats)
}

func codeShot(c *coder, s *world.Shot) {
	codeSource(c, &s.Source)
	codeEntity(c, &s.Entity)
	codeInt(c, "heading", &s.Heading)
	codeInt(c, "speed", &s.Speed)
	codeInt(c, "radius", &s.Radius)
	codeInt(c, "reach", &s.Reach)
	codeInt(c, "damage", &s.Damage)
	codeInt(c, "crit", &s.Crit)
	codeInt(c, "turn", &s.Turn)
	codeInt(c, "interval", &s.Interval)
	codeFlag(c, "parries", &s.Parries)
	codeFlag(c, "sticks", &s.Sticks)
	if codeFlag(c, "has_trail", &s.HasExtraTrail); s.HasExtraTrail {
		codeKey(c, "trail", &s.ExtraTrail, c.keys.autoWeapons)
	}
	codeInt(c, "targets", &s.Targets)
	codePair(c, "life", &s.Life, &s.TotalLife)
	codeInt(c, "flight", &s.FlightTimer)
	codeInt(c, "cooldown", &s.AttackCooldown)
	codeInt(c, "chains", &s.Chains)
	codeInt(c, "hp", &s.HP)
	codeInt(c, "target", &s.Target)
	codeInts(c, "hit", s.HitEnemies[:])
}

func codeSource(c *coder, s *world.Source) {
	codeKey(c, "weapon", &s.Weapon, c.keys.autoWeapons)
	codeInt(c, "owner", &s.Owner)
	codeKey(c, "slot", &s.Slot, slotNames)
	codeInt(c, "partner", &s.Partner)
	codeEnum(c, "element", &s.Element, data.ElementNames[:])
	codeEnum(c, "trigger", &s.Trigger, c.keys.triggers)
	codeInt(c, "depth", &s.Depth)
}

func codeProjectile(c *coder, p *world.Projectile) {
	codeKey(c, "weapon", &p.Weapon, c.keys.aimedWeapons)
	codeEntity(c, &p.Entity)
	codeInt(c, "owner", &p.Owner)
	codeVec(c, "velocity", &p.Vel)
	codePair(c, "life", &p.Life, &p.TotalLife)
}

func codePickup(c *coder, p *world.Pickup) {
	codeEnum(c, "kind", &p.Kind, data.PickupNames[:])
	codeEntity(c, &p.Entity)
	codeInt(c, "value", &p.Value)
	codeInt(c, "visible_to", &p.VisibleTo)
	codeInt(c, "flight", &p.FlightTimer)
	codeInt(c, "collector", &p.Collector)
	codeInt(c, "delay", &p.Delay)
	codeFlag(c, "relic", &p.HasRelic)
	codeFlag(c, "small", &p.IsSmall)
}
