package data

import "fmt"

func (l *loader) require(holds bool, path, rule string) {
	if !holds {
		l.refuse(path, rule)
	}
}

func (l *loader) atMost(count, limit int, path string) {
	if count > limit {
		l.refuse(path, fmt.Sprintf("at most %d are allowed", limit))
	}
}

// checkShapes covers what a bound on one figure cannot.
func (l *loader) checkShapes() {
	r := l.rules
	l.checkHeroes()
	l.checkPowers()
	l.checkEnemies()
	l.layFloors()
	for i := range r.Modes {
		l.checkMode(&r.Modes[i])
	}
	l.atMost(len(r.Classes), maxClasses, "class")
	l.atMost(len(r.Upgrades), MaxUpgrades, "upgrade")
	l.atMost(int(r.Pings.Limit), MaxPingBurst, "pings.limit")
	l.require(len(r.Scaling.XP) > 0, "scaling.xp", "needs a figure")
	l.require(len(r.Scaling.MaxEnemies) > 0, "scaling.max_enemies", "needs a figure")
	l.require(len(r.Economy.CoinChance) > 0, "economy.coin_chance", "needs a figure")
	l.require(len(r.QuickChat.Messages) > 0, "quickchat.messages", "needs a message")
}

func (l *loader) checkHeroes() {
	r := l.rules
	for _, class := range r.Classes {
		l.require(class.Weapon.Key != "" && r.Powers[class.Weapon.ID].IsWeapon, "class."+class.Key+".weapon", "must name a weapon")
		l.atMost(len(class.Abilities), AbilitySlots, "class."+class.Key+".abilities")
		boss := class.Unlock.Boss
		l.require(boss.Key == "" || r.Enemies[boss.ID].IsBoss(), "class."+class.Key+".unlock.boss", "must name a boss")
	}
	for _, upgrade := range r.Upgrades {
		l.require(len(upgrade.Costs) > 0, "upgrade."+upgrade.Key+".costs", "needs a cost")
	}
	for _, passive := range r.Passives {
		l.require(len(passive.Levels) > 0, "passive."+passive.Key+".levels", "needs a level")
	}
}

func (l *loader) checkPowers() {
	r := l.rules
	for _, power := range r.Powers {
		path := "power." + power.Key
		if power.IsEvolution() {
			base := &r.Powers[power.Evolves.ID]
			l.require(power.With.Key != "", path+".with", "must name a passive")
			l.require(power.IsWeapon, path+".evolves", "is only for a weapon")
			l.require(base.IsWeapon && !base.IsEvolution(), path+".evolves", "must name a weapon that is no evolution")
		}
		for i, effect := range power.effects() {
			l.require(effect.Key == "" || r.Powers[effect.ID].effects() == [4]Ref[PowerID]{}, path+"."+effectKeys[i],
				"sets off "+effect.Key+", which may not set off effects of its own")
		}
	}
}

var effectKeys = [...]string{"then", "on_hit", "on_kill", "trail"}

func (p *Power) effects() [4]Ref[PowerID] {
	return [...]Ref[PowerID]{p.Then, p.OnHit, p.OnKill, p.Trail}
}

func (l *loader) checkEnemies() {
	r := l.rules
	bosses := 0
	for _, enemy := range r.Enemies {
		path := "enemy." + enemy.Key
		l.require(enemy.Weight == 0 || enemy.Cost > 0 && enemy.OfHorde(), path+".weight", "is only for an enemy with a cost")
		l.atMost(len(enemy.Attacks), MaxAttacks, path+".attacks")
		l.atMost(len(enemy.Wards), MaxWards, path+".wards")
		for _, ward := range enemy.Wards {
			kind := &r.Enemies[ward.ID]
			l.require(kind.Role == Phylactery && len(kind.Wards) == 0, path+".wards", "must name phylacteries that have none of their own")
		}
		for i, phase := range enemy.Phases {
			l.atMost(len(phase.Attacks), MaxBossAttacks, fmt.Sprintf("%s.phases[%d].attacks", path, i+1))
		}
		if enemy.IsBoss() {
			bosses++
			l.require(bosses <= MaxBosses, path, fmt.Sprintf("at most %d bosses are allowed", MaxBosses))
			l.require(enemy.Role == Horde, path+".role", "must be horde for a boss")
		}
	}

	inCrowds := func(enemy Ref[EnemyID], path string) {
		l.require(enemy.Key != "" && !r.Enemies[enemy.ID].IsBoss(), path, "must name an enemy that is no boss")
	}
	inCrowds(r.Director.Rings.Enemy, "director.rings.enemy")
	inCrowds(r.Director.Surges.Enemy, "director.surges.enemy")
	for _, attack := range r.Attacks {
		path := "attack." + attack.Key + ".summons"
		l.require(attack.Behaviour != Summon || len(attack.Summons) > 0, path, "must name an enemy that is no boss")
		for _, enemy := range attack.Summons {
			inCrowds(enemy, path)
		}
	}
}
