package data

import (
	"cmp"
	"reflect"
	"slices"

	"altair/data/fixed"
	"altair/data/terrain"
)

// Stage is what a file in stages/ adds to a map of open land. docs/mod/stages.md explains each key.
type Stage struct {
	SortOrder   int32  `toml:"rank"`
	TerrainHint string `toml:"terrain_hint"`
	Unlock      StageUnlock
	Growth      struct{ HP, Damage Curve } `check:"signed"` // shares added to the director's
	Terrain     Terrain
	Blizzard    Blizzard
	Waves       []StageWave
	Bosses      []BossSlot
	LastBoss    Ref[EnemyID] `toml:"last_boss"`
	RingEnemy   Ref[EnemyID] `toml:"ring_enemy"`
	SurgeEnemy  Ref[EnemyID] `toml:"surge_enemy"`
	Swarm       []Ref[EnemyID]
	Events      []Ref[StageEventID] // empty for all
	Embers      Embers

	hasFile      bool
	hasOwnRoster bool // enemies that name no stage stay out of it
	schedule     []ScheduledBoss
	props        []EnemyID
	onlyWave     StageWave // for a map with no waves
}

// StageUnlock opens a stage to a player who is alive at a time on another. A stage that names none is open from the start.
type StageUnlock struct {
	Stage   Ref[MapID]
	AliveAt fixed.Ticks `toml:"alive_at"`
}

// Terrain is a stage's tiles, and the chunks that are drawn with them.
type Terrain struct {
	Tiles      []Tile
	Chunks     []terrain.ChunkSpec
	Layout     []string
	Outside    string
	Tide       Tide
	Conduction Conduction

	parsed         *terrain.Layout
	hasEnemySpeeds bool
}

// Parsed is nil for a map with no chunks.
func (t *Terrain) Parsed() *terrain.Layout { return t.parsed }

// Tile is one of terrain.tiles: what a character of a chunk stands for.
type Tile struct {
	Char  string
	Look  string
	Solid bool

	Speed      fixed.Num `check:"positive"`
	EnemySpeed fixed.Num `toml:"enemy_speed" check:"positive"`
	Water      bool
	FloodLevel fixed.Num `toml:"floods_at" check:"share"`

	Fire    Ref[AttackID] `toml:"burns"`
	Trap    Trap
	IsLever bool `toml:"lever"`

	Slide          fixed.Ticks // how long a hero takes to start or stop on it
	ExtraKnockback fixed.Num   `toml:"extra_knockback" check:"few"`
	Shelter        bool        // it can be lit for a blizzard
}

func (t *Tile) setDefaults() { t.Speed, t.EnemySpeed = fixed.One, fixed.One }

// plainTile is the floor of a map with no terrain.
var plainTile = func() (tile Tile) {
	resetToDefaults(reflect.ValueOf(&tile).Elem())
	return tile
}()

func (t *Terrain) Tile(id terrain.TileID) *Tile {
	if t.parsed == nil {
		return &plainTile
	}
	return &t.Tiles[id]
}

// StageWave is a stretch of a stage's timeline.
type StageWave struct {
	Name        string
	From, Until fixed.Ticks
	Enemies     []Ref[EnemyID]
	Featured    []Ref[EnemyID]
	Rate        fixed.Num
	Lull        fixed.Ticks // at its end
	Formations  []Formation

	kinds []WaveKind
}

func (w *StageWave) setDefaults() { w.Rate = fixed.One }

// Kinds are the enemies that may come in the wave.
func (w *StageWave) Kinds() []WaveKind { return w.kinds }

type WaveKind struct {
	ID         EnemyID
	IsFeatured bool
	IsBorrowed bool // from another stage, so its row's first spawn time does not apply
}

// WaveAt is the wave at a time. The last one goes on for ever.
func (s *Stage) WaveAt(clock fixed.Ticks) *StageWave {
	for i := range s.Waves {
		if wave := &s.Waves[i]; clock < wave.Until || i == len(s.Waves)-1 {
			return wave
		}
	}
	return &s.onlyWave
}

// Formation is a crowd that comes in a shape, outside the budget.
type Formation struct {
	Shape FormationShape
	Enemy Ref[EnemyID]
	Size  int32       `check:"positive,few"` // for one player
	After fixed.Ticks // from the start of its wave
}

type FormationShape uint8

const (
	Ring FormationShape = iota
	Wall
	Stampede
	Pincer
	SpiralArm
)

// FormationShapeNames are the shapes' names in the rule files, in order.
var FormationShapeNames = [...]string{"ring", "wall", "stampede", "pincer", "spiral"}

func (s *FormationShape) UnmarshalText(text []byte) error {
	return parseEnum(s, text, FormationShapeNames[:]...)
}

// BossSlot is one of a stage's bosses. With no boss, the seed draws one. With no time, the boss comes at its row's.
type BossSlot struct {
	Boss Ref[EnemyID]
	At   fixed.Ticks
}

// ScheduledBoss is a boss fight of a stage. The seed picks one of its candidates.
type ScheduledBoss struct {
	At         fixed.Ticks
	Candidates []EnemyID
	IsLast     bool
}

// BossSchedule is in order of time.
func (s *Stage) BossSchedule() []ScheduledBoss { return s.schedule }

// Props are the breakable things that appear on the stage.
func (s *Stage) Props() []EnemyID { return s.props }

// IsStage reports whether the director can run on the map.
func (m *Map) IsStage() bool { return len(m.Grid) == 0 }

// HasInRoster reports whether an enemy is the stage's own.
func (m *Map) HasInRoster(kind *Enemy) bool {
	if len(kind.Stages) == 0 {
		return !m.hasOwnRoster
	}
	return slices.ContainsFunc(kind.Stages, func(stage Ref[MapID]) bool { return stage.Key == m.Key })
}

// Stages lists the maps of open land, by rank.
func (r *Rules) Stages() (ids []MapID) {
	for i := range r.Maps {
		if r.Maps[i].IsStage() {
			ids = append(ids, MapID(i))
		}
	}
	slices.SortStableFunc(ids, func(a, b MapID) int { return cmp.Compare(r.Maps[a].SortOrder, r.Maps[b].SortOrder) })
	return ids
}

func containsEnemy(refs []Ref[EnemyID], id EnemyID) bool {
	return slices.ContainsFunc(refs, func(ref Ref[EnemyID]) bool { return ref.ID == id })
}
