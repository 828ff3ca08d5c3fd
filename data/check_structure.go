package data

import (
	"cmp"
	"fmt"
	"reflect"

	"altair/data/msg"
)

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

// checkStructure runs the checks that involve more than one value.
func (l *loader) checkStructure() {
	r := l.rules
	l.checkHeroes()
	l.checkAutoWeapons()
	l.checkBuilds()
	l.checkElites()
	l.checkEnemies()
	l.checkStageEvents()
	l.checkBoons()
	l.parseTileMaps()
	l.checkStages()
	for i := range r.Modes {
		l.checkMode(&r.Modes[i])
	}
	l.requireAtMost(len(r.Classes), maxClasses, "class")
	l.requireAtMost(len(r.Upgrades), MaxUpgrades, "upgrade")
	l.requireAtMost(int(r.Pings.Limit), MaxPingBurst, "pings.limit")
	l.requireAtMost(int(r.Wisp.Gems.Capacity), MaxWispGems, "wisp.gems.capacity")
	l.requireAtMost(int(r.Wisp.Chill.Targets), MaxChillTargets, "wisp.chill.targets")
	l.require(len(r.BossScaling.DamageShare) > 0, "bossscaling.damage_share", "needs a number")
	l.require(len(r.Scaling.XP) > 0, "scaling.xp", "needs a number")
	l.require(len(r.Scaling.MaxEnemies) > 0, "scaling.max_enemies", "needs a number")
	l.require(len(r.Economy.CoinChance) > 0, "economy.coin_chance", "needs a number")
	l.require(len(r.QuickChat.Messages) > 0, "quickchat.messages", "needs a message")
}

func (l *loader) checkHeroes() {
	r := l.rules
	for _, class := range r.Classes {
		l.require(class.Weapon.Key != "" && r.AutoWeapons[class.Weapon.ID].IsWeapon, "class."+class.Key+".weapon", "must name a weapon")
		l.requireAtMost(len(class.Abilities), AbilitySlots, "class."+class.Key+".abilities")
		for _, weapon := range class.Kit.Weapons {
			row := &r.AutoWeapons[weapon.ID]
			l.require(row.IsWeapon && !row.IsEvolution(), "class."+class.Key+".kit.weapons", "must name weapons that are not evolutions")
		}
		// An older mod may have made something else of a boss that a later class names.
		boss, path := class.Unlock.Boss, "class."+class.Key+".unlock.boss"
		l.require(boss.Key == "" || r.Enemies[boss.ID].IsBoss() || !l.isCheckable(path), path, "must name a boss")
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
			l.require(base.IsWeapon && !base.IsEvolution(), path+".evolves", "must name a weapon that is not an evolution")
		}
		l.requireNoTrail(autoWeapon.Trail, path+".trail")
	}
}

func (l *loader) checkEnemies() {
	r := l.rules
	for _, enemy := range r.Enemies {
		path := "enemy." + enemy.Key
		l.require(enemy.Weight == 0 || enemy.Cost > 0 && enemy.IsHorde(), path+".weight", "is only for an enemy with a cost")
		l.require(!enemy.Submerges || len(enemy.Attacks) > 0 || enemy.IsBoss(), path+".submerges", "needs an attack to surface with")
		l.require(enemy.Movement != Hop || enemy.Period > 0, path+".gait", "needs a period to hop")
		l.requireAtMost(len(enemy.Attacks), MaxAttacks, path+".attacks")
		l.requireAtMost(len(enemy.Phylacteries), MaxPhylacteries, path+".wards")
		for _, phylactery := range enemy.Phylacteries {
			kind := &r.Enemies[phylactery.ID]
			l.require(kind.Role == Phylactery && len(kind.Phylacteries) == 0, path+".wards", "must name phylacteries that have none of their own")
		}
		for i, phase := range enemy.Phases {
			l.requireAtMost(len(phase.Attacks), MaxBossAttacks, fmt.Sprintf("%s.phases[%d].attacks", path, i+1))
		}
		l.require(!enemy.IsBoss() || enemy.Role == Horde, path+".role", "must be horde for a boss")
	}

	requireNonBoss := func(enemy Ref[EnemyID], path string) {
		l.require(enemy.Key != "" && !r.Enemies[enemy.ID].IsBoss(), path, "must name an enemy that is not a boss")
	}
	requireNonBoss(r.Director.Rings.Enemy, "director.rings.enemy")
	requireNonBoss(r.Director.Surges.Enemy, "director.surges.enemy")
	for _, attack := range r.Attacks {
		path := "attack." + attack.Key + ".summons"
		needsSummons := attack.Behaviour == Summon || attack.Behaviour == Barricade
		l.require(!needsSummons || len(attack.Summons) > 0, path, "must name an enemy that is not a boss")
		for _, enemy := range attack.Summons {
			requireNonBoss(enemy, path)
		}
	}
}

// Check applies the bounds of a game type's file to match rules that come from a player.
func (r *MatchRules) Check() error {
	switch {
	case r.TimeLimit <= 0:
		return msg.ID("rules.no_time_limit")
	case int(r.FriendlyFire) >= len(FriendlyFireNames) || int(r.Respawn.When) >= len(RespawnTimeNames):
		return msg.ID("rules.unknown_choice")
	}
	return checkFieldBounds(reflect.ValueOf(r).Elem(), "", "")
}

func checkFieldBounds(record reflect.Value, prefix, tag string) (err error) {
	for field, value := range record.Fields() {
		switch key, tag := prefix+tomlKey(field), cmp.Or(field.Tag.Get("check"), tag); value.Kind() {
		case reflect.Struct:
			err = checkFieldBounds(value, key+".", tag)
		case reflect.Int32:
			if b := boundsOf(value, tag); b.needsPositive {
				err = msg.New("rules.not_positive", key)
			} else if b.isOutside {
				err = msg.New("rules.out_of_range", key, b.min, b.max)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (l *loader) checkMode(mode *Mode) {
	path := "mode." + mode.Key
	l.checkTeams(mode, path)
	l.checkFeatures(mode, path)
	l.checkWaves(mode, path)
	l.checkSwarm(mode, path)
	l.requireAtMost(len(mode.Loadout.AimedWeapons), AimedWeaponSlots, path+".loadout.arms")
	l.require(!mode.HasOpponents() || len(mode.Loadout.AimedWeapons) > ShootSlot, path+".loadout.arms",
		"needs a dash and a shot, since only aimed weapons can hurt a player")
	l.require(mode.TimeLimit > 0, path+".time_limit", "must be more than 0, or a match has no way to end")
	l.require(mode.ScoreLimit == 0 || mode.canScore(), path+".score_limit", "cannot be reached, since nothing in this game type scores")

	gameMap := &l.rules.Maps[mode.Map.ID]
	if missing, isRefused := gameMap.MissingFeature(mode), len(gameMap.Grid) > 0 && gameMap.TileMap == nil; missing != nil && !isRefused {
		l.addFault(path+".map", fmt.Sprintf("needs %s, which %s does not have", missing.name, gameMap.Key))
	}
}

func (l *loader) checkTeams(mode *Mode, path string) {
	l.requireAtMost(int(mode.MaxPlayers), MaxSeats, path+".max_players")
	l.requireAtMost(int(mode.DefaultPlayers), MaxSeats, path+".default_players")
	l.requireAtMost(int(mode.Teams), MaxSeats, path+".teams")
	l.require(mode.MinPlayers <= mode.MaxPlayers, path+".min_players", "is more than max_players")
	l.require(!mode.HasOpponents() || mode.MinPlayers > 1, path+".min_players", "must be at least 2 where there are several teams")
	seats := int(mode.Teams) * int(mode.TeamSize)
	l.require(seats == 0 || seats >= int(mode.MaxPlayers), path+".team_size",
		fmt.Sprintf("seats only %d, and max_players is %d", seats, mode.MaxPlayers))
	l.require(!mode.HasOpponents() || mode.Spawning == NoSpawns, path+".spawning", `must be "none" where there are several teams`)
}

func (l *loader) checkFeatures(mode *Mode, path string) {
	l.require(mode.HasOpponents() == (mode.Goal == Outscore), path+".goal", `must be "score" where there are several teams, and only there`)
	l.require(mode.Goal != ClearWaves || mode.HasWaves(), path+".goal", `needs spawning = "patrols" or "siege"`)
	l.require(!mode.HasCrystal() || mode.Goal == ClearWaves, path+".enemy_ai", `needs goal = "waves"`)
}

func (l *loader) checkWaves(mode *Mode, path string) {
	l.require(!mode.HasWaves() || len(mode.Waves.List) > 0, path+".waves.list", "needs a wave")
	l.require(!mode.HasCrystal() || mode.Waves.CrystalHP > 0, path+".waves.crystal_hp", "must be more than 0 in a siege")
	for i, wave := range mode.Waves.List {
		key := fmt.Sprintf("%s.waves.list[%d].enemies", path, i+1)
		l.require(len(wave.Enemies) > 0, key, "needs an enemy")
		l.requireHorde(wave.Enemies, key, "wave")
	}
}

func (l *loader) checkSwarm(mode *Mode, path string) {
	l.require(!mode.HasSwarm() || len(mode.Swarm.Loot) > 0, path+".swarm.loot", "needs a number")
	path += ".swarm.enemies"
	l.requireAtMost(len(mode.Swarm.Enemies), maxLoopCount, path)
	l.require(!mode.HasSwarm() || mode.Spawning == DirectorSpawns, path, `needs spawning = "director"`)
	l.requireHorde(mode.Swarm.Enemies, path, "swarm")
}

func (l *loader) requireHorde(enemies []Ref[EnemyID], path, group string) {
	for _, enemy := range enemies {
		l.require(l.rules.Enemies[enemy.ID].IsHorde(), path,
			enemy.Key+" is not a horde enemy: a "+group+" cannot hold a boss, prop, phylactery or projectile")
	}
}

// canScore reports whether a score limit could end a match.
func (m *Mode) canScore() bool {
	points := &m.Scoring
	switch {
	case m.KeepsScore() && m.Waves.OrbRespawnDelay > 0 && points.Orb > 0:
		return true
	case m.HasOpponents():
		return max(points.Kill, points.Assist, points.Betrayal, points.SelfKill) > 0
	}
	return m.Goal == ClearWaves && max(points.Enemy, points.Wave) > 0
}
