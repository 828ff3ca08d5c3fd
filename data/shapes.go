package data

import "fmt"

// verdict keeps the first fault of many checks.
type verdict struct{ fault error }

func (v *verdict) require(holds bool, path, rule string) {
	if !holds && v.fault == nil {
		v.fault = fmt.Errorf("%s: %s", path, rule)
	}
}

func (v *verdict) atMost(count, limit int, path string) {
	v.require(count <= limit, path, fmt.Sprintf("at most %d", limit))
}

// checkShapes covers what a bound on one figure cannot.
func (r *Rules) checkShapes() error {
	var v verdict
	r.checkHeroes(&v)
	r.checkEnemies(&v)
	for _, mode := range r.Modes {
		v.atMost(int(mode.MaxPlayers), MaxSeats, "modes."+mode.Key+".max_players")
	}
	v.atMost(len(r.Classes), MaxClasses, "classes")
	v.atMost(len(r.Upgrades), MaxUpgrades, "upgrades")
	v.atMost(int(r.Pings.Limit), MaxPingBurst, "pings.limit")
	v.require(len(r.Scaling.XP) > 0, "scaling.xp", "needs a figure")
	v.require(len(r.Scaling.MaxEnemies) > 0, "scaling.max_enemies", "needs a figure")
	v.require(len(r.Economy.CoinChance) > 0, "economy.coin_chance", "needs a figure")
	v.require(len(r.QuickChat.Messages) > 0, "quickchat.messages", "needs a message")
	return v.fault
}

func (r *Rules) checkHeroes(v *verdict) {
	for _, class := range r.Classes {
		v.require(class.Weapon.Key != "" && r.Powers[class.Weapon.ID].IsWeapon, "classes."+class.Key+".weapon", "must name a weapon")
		v.atMost(len(class.Abilities), AbilitySlots, "classes."+class.Key+".abilities")
	}
	for _, passive := range r.Passives {
		v.require(len(passive.Levels) > 0, "passives."+passive.Key+".levels", "needs a level")
	}
	for _, power := range r.Powers {
		v.require(!power.IsEvolution() || power.With.Key != "", "powers."+power.Key+".with", "must name a passive")
		base := &r.Powers[power.Evolves.ID]
		v.require(!power.IsEvolution() || base.IsWeapon && !base.IsEvolution(), "powers."+power.Key+".evolves", "must name a weapon that is no evolution")
		for _, effect := range power.effects() {
			v.require(effect.Key == "" || r.Powers[effect.ID].effects() == [4]Ref[PowerID]{}, "powers."+power.Key,
				"sets off "+effect.Key+", which may not set off effects of its own")
		}
	}
}

func (p *Power) effects() [4]Ref[PowerID] {
	return [...]Ref[PowerID]{p.Then, p.OnHit, p.OnKill, p.Trail}
}

func (r *Rules) checkEnemies(v *verdict) {
	bosses := 0
	for _, enemy := range r.Enemies {
		path := "enemies." + enemy.Key
		v.require(enemy.Weight == 0 || enemy.Cost > 0 && enemy.OfHorde(), path+".weight", "is only for an enemy with a cost")
		v.atMost(len(enemy.Attacks), MaxAttacks, path+".attacks")
		v.atMost(len(enemy.Wards), MaxWards, path+".wards")
		for _, ward := range enemy.Wards {
			kind := &r.Enemies[ward.ID]
			v.require(kind.Role == Phylactery && len(kind.Wards) == 0, path+".wards", "must name phylacteries that have none of their own")
		}
		for _, phase := range enemy.Phases {
			v.atMost(len(phase.Attacks), MaxBossAttacks, path+".phases.attacks")
		}
		if enemy.IsBoss() {
			bosses++
		}
	}
	v.atMost(bosses, MaxBosses, "bosses")

	inCrowds := func(enemy Ref[EnemyID], path string) {
		v.require(enemy.Key != "" && !r.Enemies[enemy.ID].IsBoss(), path, "must name an enemy that is no boss")
	}
	inCrowds(r.Director.Rings.Enemy, "director.rings.enemy")
	inCrowds(r.Director.Surges.Enemy, "director.surges.enemy")
	for _, attack := range r.Attacks {
		path := "attacks." + attack.Key + ".summons"
		v.require(attack.Behaviour != Summon || len(attack.Summons) > 0, path, "must name an enemy that is no boss")
		for _, enemy := range attack.Summons {
			inCrowds(enemy, path)
		}
	}
}
