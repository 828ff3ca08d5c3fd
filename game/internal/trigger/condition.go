package trigger

import (
	"altair/data"
	"altair/data/fixed"
)

// stateSatisfies tests the keys that eventSatisfies does not.
func (r *response) stateSatisfies(c *data.Condition) bool {
	return r.enemySatisfies(c) && r.heroSatisfies(c) && r.surroundingsSatisfy(c)
}

func (r *response) eventSatisfies(c *data.Condition) bool {
	event := r.event
	return (c.IsEmpty() || event.HasWeapon && c.Matches(r.w.Rules, event.Weapon, event.Element)) &&
		(c.Status.Key == "" || c.Status.ID == event.Status) &&
		(c.Reaction.Key == "" || c.Reaction.ID == event.Reaction) &&
		(c.Pickup == data.NoPickup || c.Pickup == event.Pickup) &&
		(!c.Shared || event.Partner != 0) &&
		(c.Within == 0 || event.Pos.IsWithin(r.hero.Pos, c.Within)) &&
		(c.Beyond == 0 || !event.Pos.IsWithin(r.hero.Pos, c.Beyond))
}

func (r *response) enemySatisfies(c *data.Condition) bool {
	e := r.event.Enemy
	if e == nil {
		return !c.AsksAboutEnemy()
	}
	return (c.EnemyHas.Key == "" || e.Statuses().Has(c.EnemyHas.ID)) &&
		(c.EnemyHPUnder == 0 || e.HP < e.MaxHP.Mul(c.EnemyHPUnder)) &&
		(c.EnemyHPOver == 0 || r.event.HPBefore > e.MaxHP.Mul(c.EnemyHPOver)) &&
		(!c.Boss || r.w.KindOf(e).IsBoss())
}

func (r *response) heroSatisfies(c *data.Condition) bool {
	h := r.hero
	return (c.Has.Key == "" || h.Statuses().Has(c.Has.ID) && h.Statuses().Get(c.Has.ID).Amount >= c.Stacks) &&
		(c.Lacks.Key == "" || !h.Statuses().Has(c.Lacks.ID)) &&
		(c.HPUnder == 0 || h.HP < h.Stats.MaxHP.Mul(c.HPUnder)) &&
		(c.HPOver == 0 || h.HP > h.Stats.MaxHP.Mul(c.HPOver)) &&
		h.StillTicks >= c.Still &&
		(!c.Moving || h.Vel != fixed.Vec{})
}

// surroundingsSatisfy comes last, since its searches cost the most.
func (r *response) surroundingsSatisfy(c *data.Condition) bool {
	return (c.NearFriend == 0 || r.w.FriendsWithin(r.hero, c.NearFriend) != 0) &&
		(c.Alone == 0 || r.w.FriendsWithin(r.hero, c.Alone) == 0) &&
		(c.Crowd == 0 || r.isCrowded(c.Crowd))
}

func (r *response) isCrowded(enemies int32) bool {
	for e := range r.w.EnemiesInCircle(r.hero.Pos, r.w.Rules.Hero.CrowdRange) {
		if r.w.KindOf(e).Role != data.Prop {
			if enemies--; enemies == 0 {
				return true
			}
		}
	}
	return false
}
