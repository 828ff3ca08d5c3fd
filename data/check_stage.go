package data

import (
	"fmt"
	"slices"

	"altair/data/fixed"
	"altair/data/terrain"
)

// checkStages blames a stage only for the keys that a mod wrote. A mod may change an enemy that a built-in stage names, such as by
// moving a boss or making one of a horde enemy, and the stage then follows.
func (l *loader) checkStages() {
	const minFenceTiles = 6 // room for a boss and the margin that it keeps
	fence := l.rules.Director.Bosses.FenceTiles
	l.require(min(fence[0], fence[1]) >= minFenceTiles, "director.bosses.fence", fmt.Sprintf("must be at least %d tiles each way", minFenceTiles))
	l.rules.linkStages()
	for i := range l.rules.Maps {
		m, path := &l.rules.Maps[i], "map."+l.rules.Maps[i].Key
		if !m.IsStage() {
			continue
		}
		l.parseTerrain(m, path+".terrain")
		l.checkWater(&m.Terrain, path+".terrain")
		l.checkTimeline(m, path+".waves")
		l.checkStageBosses(m, path)
		l.checkUnlock(m, path+".unlock")
		l.requireHordeIfEdited(m.Swarm, path+".swarm", "swarm")
		l.requireHordeIfEdited([]Ref[EnemyID]{m.RingEnemy}, path+".ring_enemy", "ring")
		l.requireHordeIfEdited([]Ref[EnemyID]{m.SurgeEnemy}, path+".surge_enemy", "surge")
	}
}

// isCheckable reports whether a mod wrote a key, or there is no mod.
func (l *loader) isCheckable(path string) bool { return len(l.rules.Edits) == 0 || l.wasEdited(path) }

func (l *loader) requireHordeIfEdited(enemies []Ref[EnemyID], path, group string) {
	if l.isCheckable(path) {
		l.requireHorde(slices.DeleteFunc(slices.Clone(enemies), func(ref Ref[EnemyID]) bool { return ref.Key == "" }), path, group)
	}
}

func (l *loader) parseTerrain(m *Map, path string) {
	t := &m.Terrain
	if len(t.Chunks) == 0 {
		return
	}
	spec := terrain.Spec{Chunks: t.Chunks, Layout: t.Layout, Outside: t.Outside, Edge: fixed.FromInt(m.Edge)}
	for _, tile := range t.Tiles {
		spec.Tiles = append(spec.Tiles, terrain.TileSpec{Char: tile.Char, Solid: tile.Solid})
	}
	var fault *terrain.Fault
	if t.parsed, fault = terrain.Parse(&spec); fault != nil {
		l.addFault(path+"."+fault.Key, fault.Cause.Error())
	}
}

func (l *loader) checkTimeline(m *Map, path string) {
	l.require(len(m.Waves) > 0 || !m.hasOwnRoster || !l.isNewOrEdited(m, path), path,
		"the timeline is empty: the stage needs waves from 0:00 until its last boss")
	var end fixed.Ticks
	for i := range m.Waves {
		wave, key := &m.Waves[i], fmt.Sprintf("%s[%d]", path, i+1)
		l.require(wave.From <= end, key+".from", fmt.Sprintf("leaves a gap in the timeline, from %v to %v", end, wave.From))
		l.require(wave.From >= end, key+".from", fmt.Sprintf("overlaps the wave before, which lasts until %v", end))
		l.require(wave.Until > wave.From, key+".until", "must be later than from")
		l.checkStageWave(wave, key)
		end = wave.Until
	}
	if last := m.lastBossTime(); len(m.Waves) > 0 && l.isCheckable(path) {
		l.require(end >= last, fmt.Sprintf("%s[%d].until", path, len(m.Waves)),
			fmt.Sprintf("leaves a gap in the timeline, from %v to the last boss at %v", end, last))
	}
}

// isNewOrEdited is isCheckable for a key that a mod's new stage may have left out.
func (l *loader) isNewOrEdited(m *Map, path string) bool {
	return l.isCheckable(path) || !slices.ContainsFunc(builtInFiles(), func(file File) bool { return file.Name == "stages/"+m.Key+".toml" })
}

func (l *loader) checkStageWave(wave *StageWave, path string) {
	l.require(len(wave.Enemies)+len(wave.Featured) > 0, path+".enemies", "needs an enemy")
	l.requireHordeIfEdited(wave.Enemies, path+".enemies", "wave")
	l.requireHordeIfEdited(wave.Featured, path+".featured", "wave")
	l.require(l.rules.namesWeightedEnemy(wave) || !l.isCheckable(path+".enemies"), path+".enemies",
		"has no enemy with a weight, so none would come")
	for i, formation := range wave.Formations {
		key := fmt.Sprintf("%s.formations[%d]", path, i+1)
		l.require(formation.Enemy.Key != "", key+".enemy", "must name an enemy")
		l.requireHordeIfEdited([]Ref[EnemyID]{formation.Enemy}, key+".enemy", "formation")
		l.require(wave.From+formation.After < wave.Until, key+".after", "is past the end of its wave, from whose start it counts")
	}
}

// lastBossTime is 0 if the stage has no last boss.
func (m *Map) lastBossTime() fixed.Ticks {
	if i := slices.IndexFunc(m.schedule, func(boss ScheduledBoss) bool { return boss.IsLast }); i >= 0 {
		return m.schedule[i].At
	}
	return 0
}

func (l *loader) checkStageBosses(m *Map, path string) {
	r := l.rules
	for i, slot := range m.Bosses {
		key := fmt.Sprintf("%s.bosses[%d]", path, i+1)
		l.require(slot.Boss.Key != "" || slot.At > 0, key, "needs a boss, or a time at which the seed draws one")
		l.require(slot.Boss.Key == "" || r.Enemies[slot.Boss.ID].IsBoss() || !l.isCheckable(key), key+".boss", "must name a boss")
	}
	if len(m.schedule) > MaxBosses {
		extra := r.Enemies[m.schedule[MaxBosses].Candidates[0]].Key
		l.addFault("enemy."+extra, fmt.Sprintf("at most %d bosses are allowed on one stage, and %s has more", MaxBosses, m.Key))
	}
	switch key := path + ".last_boss"; {
	case !m.hasFile || !m.hasOwnRoster && !l.isCheckable(key): // an older mod may have made anything of the Moor's last boss
	case m.LastBoss.Key == "":
		l.addFault(key, "must be given: a stage needs a last boss")
	case !r.Enemies[m.LastBoss.ID].IsBoss():
		l.addFault(key, m.LastBoss.Key+" is not a boss, since it has no phases")
	case m.schedule[len(m.schedule)-1].At > m.lastBossTime() && l.isNewOrEdited(m, key):
		l.addFault(key, fmt.Sprintf("comes at %v, and another boss comes later", m.lastBossTime()))
	}
}

// checkUnlock follows the stages that must be played first, which have to end in an open one.
func (l *loader) checkUnlock(m *Map, path string) {
	l.require(m.Unlock.Stage.Key == "" || m.Unlock.AliveAt > 0, path+".alive_at", "must be more than 0")
	for range l.rules.Maps {
		if m.Unlock.Stage.Key == "" {
			return
		}
		if m = &l.rules.Maps[m.Unlock.Stage.ID]; !m.IsStage() {
			l.addFault(path+".stage", m.Key+" is a walled map, not a stage")
			return
		}
	}
	l.addFault(path+".stage", "can never be met, since these stages unlock each other")
}
