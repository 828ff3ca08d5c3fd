package data

import (
	"altair/data/fixed"
	"cmp"
	"slices"
)

// linkStages works out which enemies come in each wave, which bosses come when, and which props appear. The checks of a stage need
// these.
func (r *Rules) linkStages() {
	for i := range r.Maps {
		if m := &r.Maps[i]; m.IsStage() {
			r.linkWaves(m)
			r.linkBosses(m)
			m.Terrain.hasEnemySpeeds = slices.ContainsFunc(m.Terrain.Tiles, func(t Tile) bool { return t.EnemySpeed != fixed.One || t.Water })
			m.props = r.enemiesWhere(func(kind *Enemy) bool { return kind.IsLootProp() && m.HasInRoster(kind) })
			if len(m.props) == 0 {
				m.props = r.enemiesWhere(func(kind *Enemy) bool { return kind.IsLootProp() && len(kind.Stages) == 0 })
			}
		}
	}
}

func (r *Rules) enemiesWhere(matches func(*Enemy) bool) (ids []EnemyID) {
	for i := range r.Enemies {
		if matches(&r.Enemies[i]) {
			ids = append(ids, EnemyID(i))
		}
	}
	return ids
}

// linkWaves keeps each enemy of the roster in every wave until one names it. So a mod's new row, which none names, comes from its
// own time on, and so does a row whose time a mod has made earlier, or later than its waves. A wave whose enemies a mod has all taken
// out sends the whole roster.
func (r *Rules) linkWaves(m *Map) {
	m.onlyWave.setDefaults()
	for i := range r.Enemies {
		id, kind := EnemyID(i), &r.Enemies[i]
		isOwn := m.HasInRoster(kind)
		if kind.Weight == 0 {
			continue
		}
		if isOwn {
			m.onlyWave.kinds = append(m.onlyWave.kinds, WaveKind{ID: id})
		}
		wasNamed := false
		for j := range m.Waves {
			wave := &m.Waves[j]
			isFeatured := containsEnemy(wave.Featured, id)
			isNamed := isFeatured || containsEnemy(wave.Enemies, id)
			if wasNamed = wasNamed || isNamed && wave.Until > kind.FirstSpawnTime; isNamed || isOwn && !wasNamed {
				wave.kinds = append(wave.kinds, WaveKind{id, isFeatured, !isOwn})
			}
		}
	}
	for i := range m.Waves {
		if wave := &m.Waves[i]; !r.namesWeightedEnemy(wave) {
			wave.kinds = m.onlyWave.kinds
		}
	}
}

func (r *Rules) namesWeightedEnemy(wave *StageWave) bool {
	hasWeight := func(ref Ref[EnemyID]) bool { return r.Enemies[ref.ID].Weight > 0 }
	return slices.ContainsFunc(wave.Enemies, hasWeight) || slices.ContainsFunc(wave.Featured, hasWeight)
}

func (r *Rules) linkBosses(m *Map) {
	isLast := func(id EnemyID) bool { return m.LastBoss.Key != "" && m.LastBoss.ID == id }
	for i := range r.Enemies {
		id, kind := EnemyID(i), &r.Enemies[i]
		hasSlot := slices.ContainsFunc(m.Bosses, func(slot BossSlot) bool { return slot.Boss.Key != "" && slot.Boss.ID == id })
		if kind.IsBoss() && !hasSlot && (m.HasInRoster(kind) || isLast(id)) {
			m.schedule = append(m.schedule, ScheduledBoss{kind.FirstSpawnTime, []EnemyID{id}, isLast(id)})
		}
	}
	for _, slot := range m.Bosses {
		if kind := &r.Enemies[slot.Boss.ID]; slot.Boss.Key != "" && kind.IsBoss() {
			m.schedule = append(m.schedule, ScheduledBoss{cmp.Or(slot.At, kind.FirstSpawnTime), []EnemyID{slot.Boss.ID}, isLast(slot.Boss.ID)})
		}
	}
	for _, slot := range m.Bosses {
		if candidates := r.bossesToDraw(m, slot); slot.Boss.Key == "" && len(candidates) > 0 {
			m.schedule = append(m.schedule, ScheduledBoss{At: slot.At, Candidates: candidates})
		}
	}
	slices.SortStableFunc(m.schedule, func(a, b ScheduledBoss) int { return cmp.Compare(a.At, b.At) })
}

// bossesToDraw are the other stages' bosses whose own time is nearest to a slot's, since a boss's HP suits only that time. None is a
// stage's last boss, or could already come on this one.
func (r *Rules) bossesToDraw(m *Map, slot BossSlot) (nearest []EnemyID) {
	gap := func(id EnemyID) int32 {
		return max(int32(r.Enemies[id].FirstSpawnTime-slot.At), int32(slot.At-r.Enemies[id].FirstSpawnTime))
	}
	for _, id := range r.enemiesWhere((*Enemy).IsBoss) {
		switch {
		case slices.ContainsFunc(m.schedule, func(boss ScheduledBoss) bool { return slices.Contains(boss.Candidates, id) }),
			slices.ContainsFunc(r.Maps, func(other Map) bool { return other.LastBoss.Key != "" && other.LastBoss.ID == id }):
		case len(nearest) == 0 || gap(id) < gap(nearest[0]):
			nearest = []EnemyID{id}
		case gap(id) == gap(nearest[0]):
			nearest = append(nearest, id)
		}
	}
	return nearest
}
