package data

import (
	"cmp"
	"fmt"
	"reflect"

	"altair/data/msg"
)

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
	l.require(!mode.HasOpponents() || len(mode.Loadout.AimedWeapons) > ShootSlot, path+".loadout.arms", "needs a dash and a shot, since only arms can hurt a player")
	l.require(mode.TimeLimit > 0, path+".time_limit", "must be more than 0, or a match has no way to end")
	l.require(mode.ScoreLimit == 0 || mode.canScore(), path+".score_limit", "is no way to end, since nothing in this game type scores")

	gameMap := &l.rules.Maps[mode.Map.ID]
	if missing, isRefused := gameMap.MissingFeature(mode), len(gameMap.Grid) > 0 && gameMap.TileMap == nil; missing != nil && !isRefused {
		l.addFault(path+".map", fmt.Sprintf("needs %s, which %s does not have", missing.name, gameMap.Key))
	}
}

func (l *loader) checkTeams(mode *Mode, path string) {
	l.requireAtMost(int(mode.MaxPlayers), MaxSeats, path+".max_players")
	l.requireAtMost(int(mode.Teams), MaxSeats, path+".teams")
	l.require(mode.MinPlayers <= mode.MaxPlayers, path+".min_players", "is more than max_players")
	l.require(!mode.HasOpponents() || mode.MinPlayers > 1, path+".min_players", "must be at least 2 where there are several teams")
	seats := int(mode.Teams) * int(mode.TeamSize)
	l.require(seats == 0 || seats >= int(mode.MaxPlayers), path+".team_size", fmt.Sprintf("seats only %d, and max_players is %d", seats, mode.MaxPlayers))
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
		for _, enemy := range wave.Enemies {
			l.require(l.rules.Enemies[enemy.ID].IsHorde(), key, enemy.Key+" is not of the horde: a wave holds no boss, prop, phylactery or projectile")
		}
	}
}

// canScore reports whether any deed that earns points can happen, in a match that counts them.
func (m *Mode) canScore() bool {
	points := &m.Scoring
	switch {
	case m.KeepsScore() && m.Waves.OrbRespawnDelay > 0 && points.Orb > 0:
		return true
	case m.HasOpponents():
		return max(points.Kill, points.Assist, points.Betrayal, points.SelfKill) > 0
	}
	return m.HasWaves() && max(points.Enemy, points.Wave) > 0
}
