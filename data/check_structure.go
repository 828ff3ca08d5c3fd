package data

import "fmt"

func (l *loader) require(ok bool, path, rule string) {
	if !ok {
		l.addFault(path, rule)
	}
}

func (l *loader) requireAtMost(count, limit int, path string) {
	if count > limit {
		l.addFault(path, fmt.Sprintf("at most %d are allowed", limit))
	}
}

// checkStructure covers what a bound on one figure cannot.
func (l *loader) checkStructure() {
	r := l.rules
	l.checkHeroes()
	l.checkAutoWeapons()
	l.checkEnemies()
	l.parseTileMaps()
	for i := range r.Modes {
		l.checkMode(&r.Modes[i])
	}
	l.requireAtMost(len(r.Classes), maxClasses, "class")
	l.requireAtMost(len(r.Upgrades), MaxUpgrades, "upgrade")
	l.requireAtMost(int(r.Pings.Limit), MaxPingBurst, "pings.limit")
	l.require(len(r.Scaling.XP) > 0, "scaling.xp", "needs a figure")
	l.require(len(r.Scaling.MaxEnemies) > 0, "scaling.max_enemies", "needs a figure")
	l.require(len(r.Economy.CoinChance) > 0, "economy.coin_chance", "needs a figure")
	l.require(len(r.QuickChat.Messages) > 0, "quickchat.messages", "needs a message")
}

func (l *loader) checkHeroes() {
	r := l.rules
	for _, class := range r.Classes {
		l.require(class.Weapon.Key != "" && r.AutoWeapons[class.Weapon.ID].IsWeapon, "class."+class.Key+".weapon", "must name a weapon")
		l.requireAtMost(len(class.Abilities), AbilitySlots, "class."+class.Key+".abilities")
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

func (l *loader) checkAutoWeapons() {
	r := l.rules
	for _, autoWeapon := range r.AutoWeapons {
		path := "autoweapon." + autoWeapon.Key
		if autoWeapon.IsEvolution() {
			base := &r.AutoWeapons[autoWeapon.EvolvesFrom.ID]
			l.require(autoWeapon.EvolvesWith.Key != "", path+".with", "must name a passive")
			l.require(autoWeapon.IsWeapon, path+".evolves", "is only for a weapon")
			l.require(base.IsWeapon && !base.IsEvolution(), path+".evolves", "must name a weapon that is no evolution")
		}
		for i, effect := range autoWeapon.effects() {
			l.require(effect.Key == "" || r.AutoWeapons[effect.ID].effects() == [4]Ref[AutoWeaponID]{}, path+"."+effectKeys[i],
				"sets off "+effect.Key+", which may not set off effects of its own")
		}
	}
}

var effectKeys = [...]string{"then", "on_hit", "on_kill", "trail"}

func (p *AutoWeapon) effects() [4]Ref[AutoWeaponID] {
	return [...]Ref[AutoWeaponID]{p.OnFire, p.OnHit, p.OnKill, p.Trail}
}

func (l *loader) checkEnemies() {
	r := l.rules
	bosses := 0
	for _, enemy := range r.Enemies {
		path := "enemy." + enemy.Key
		l.require(enemy.Weight == 0 || enemy.Cost > 0 && enemy.IsHorde(), path+".weight", "is only for an enemy with a cost")
		l.requireAtMost(len(enemy.Attacks), MaxAttacks, path+".attacks")
		l.requireAtMost(len(enemy.Phylacteries), MaxPhylacteries, path+".wards")
		for _, phylactery := range enemy.Phylacteries {
			kind := &r.Enemies[phylactery.ID]
			l.require(kind.Role == Phylactery && len(kind.Phylacteries) == 0, path+".wards", "must name phylacteries that have none of their own")
		}
		for i, phase := range enemy.Phases {
			l.requireAtMost(len(phase.Attacks), MaxBossAttacks, fmt.Sprintf("%s.phases[%d].attacks", path, i+1))
		}
		if enemy.IsBoss() {
			bosses++
			l.require(bosses <= MaxBosses, path, fmt.Sprintf("at most %d bosses are allowed", MaxBosses))
			l.require(enemy.Role == Horde, path+".role", "must be horde for a boss")
		}
	}

	requireNonBoss := func(enemy Ref[EnemyID], path string) {
		l.require(enemy.Key != "" && !r.Enemies[enemy.ID].IsBoss(), path, "must name an enemy that is no boss")
	}
	requireNonBoss(r.Director.Rings.Enemy, "director.rings.enemy")
	requireNonBoss(r.Director.Surges.Enemy, "director.surges.enemy")
	for _, attack := range r.Attacks {
		path := "attack." + attack.Key + ".summons"
		l.require(attack.Behaviour != Summon || len(attack.Summons) > 0, path, "must name an enemy that is no boss")
		for _, enemy := range attack.Summons {
			requireNonBoss(enemy, path)
		}
	}
}
