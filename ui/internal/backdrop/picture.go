package backdrop

import (
	"log/slog"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/bot"
	"altair/game/view"
	"altair/game/world"
	"altair/render"
	"altair/ui/internal/canvas"
)

// StagePictures renders a still of each stage, with one pixel for each unit of the canvas, and keeps it.
type StagePictures struct {
	canvas *canvas.Canvas
	scene  *render.Scene

	rules      *data.Rules
	pictures   map[data.MapID]*ebiten.Image // nil for a stage that cannot be played
	renderedAt fixed.Ticks
}

func NewStagePictures(c *canvas.Canvas, looks *render.Looks) *StagePictures {
	return &StagePictures{canvas: c, scene: render.NewScene(looks), pictures: map[data.MapID]*ebiten.Image{}, renderedAt: -1}
}

// Picture is nil until the picture is ready. It renders at most one in a tick, so that a screen full of them opens without a stall.
func (p *StagePictures) Picture(rules *data.Rules, id data.MapID) *ebiten.Image {
	if rules != p.rules {
		p.rules = rules
		clear(p.pictures)
	}
	if _, isRendered := p.pictures[id]; !isRendered && p.canvas.Now != p.renderedAt {
		p.pictures[id], p.renderedAt = p.render(id), p.canvas.Now
	}
	return p.pictures[id]
}

func (p *StagePictures) render(id data.MapID) *ebiten.Image {
	w, err := poseStage(p.rules, id)
	if err != nil {
		slog.Debug("no picture of a stage", "error", err)
		return nil
	}
	picture := ebiten.NewImage(canvas.Width, canvas.Height)
	p.scene.Draw(picture, &view.View{World: w, Confirmed: w, Previous: w}, render.Focus{Own: world.AllSeats}, time.Second)
	return picture
}

// enemySpots are relative to the hero. The first few are inside the smallest crop of a picture.
var enemySpots = [...]fixed.Vec{
	worldVec(72, 16), worldVec(-78, -14), worldVec(138, -34), worldVec(-142, 40), worldVec(206, 56), worldVec(-215, -50),
	worldVec(262, -44), worldVec(-276, 62), worldVec(94, 128), worldVec(-70, -128), worldVec(330, -28), worldVec(-338, 30),
}

// poseStage makes a world in which a hero stands among the stage's enemies. Nothing steps it.
func poseStage(rules *data.Rules, id data.MapID) (*world.World, error) {
	settings := settingsOn(rules, id)
	settings.Seed = 1
	simulation, err := bot.NewSimulation(rules, settings, bot.Player{})
	if err != nil {
		return nil, err
	}
	w := simulation.World
	hero := &w.Heroes[0]
	hero.Pos = mostVariedSpot(w).Center()
	kinds := typicalEnemies(rules, w.Stage())
	for i := 0; i < len(enemySpots) && len(kinds) > 0; i++ {
		simulation.SpawnEnemy(kinds[i%len(kinds)], hero.Pos.Add(enemySpots[i]))
	}
	for i := range w.Enemies {
		w.Enemies[i].Age = 5 * fixed.Second // past fading in
	}
	return w, nil
}

// settingsOn are those of the first game type that can be played on a map.
func settingsOn(rules *data.Rules, id data.MapID) world.Settings {
	mode := slices.IndexFunc(rules.Modes, func(mode data.Mode) bool { return rules.Maps[id].Supports(&mode) })
	settings := world.DefaultSettings(rules, data.ModeID(max(mode, 0)))
	settings.Map = id
	return settings
}

// typicalEnemies are the stage's own kinds, in the order that they come, without those that hide.
func typicalEnemies(rules *data.Rules, stage *data.Map) (kinds []data.EnemyID) {
	add := func(wave *data.StageWave, borrowed bool) {
		for _, kind := range wave.Kinds() {
			row := &rules.Enemies[kind.ID]
			isDue := kind.IsBorrowed || row.FirstSpawnTime < wave.Until || len(stage.Waves) == 0
			if kind.IsBorrowed == borrowed && isDue && row.RevealDistance == 0 && !slices.Contains(kinds, kind.ID) {
				kinds = append(kinds, kind.ID)
			}
		}
	}
	for _, borrowed := range []bool{false, true} { // a mod's stage may borrow all of them
		if len(kinds) == 0 {
			add(stage.WaveAt(0), borrowed)
			for i := range stage.Waves {
				add(&stage.Waves[i], borrowed)
			}
		}
	}
	return kinds
}

// mostVariedSpot finds the open cell near the start that has the most kinds of tile around it.
func mostVariedSpot(w *world.World) terrain.Cell {
	const reach, step = 2 * terrain.ChunkSize, 2
	land := w.Terrain()
	best, bestScore := terrain.CellOf(w.Heroes[0].Pos), 1
	if land.Layout == nil {
		return best
	}
	for y := int32(-reach); y <= reach; y += step {
		for x := int32(-reach); x <= reach; x += step {
			if score := variety(land, terrain.Cell{X: x, Y: y}); score > bestScore {
				best, bestScore = terrain.Cell{X: x, Y: y}, score
			}
		}
	}
	return best
}

// variety counts each kind of tile in view of a cell, up to a few times. It is 0 if there is no room for the hero and the nearest
// enemies.
func variety(land terrain.Terrain, center terrain.Cell) (score int) {
	const across, down, clearance, maxCounted = 6, 2, 1, 6
	var counts [256]uint8
	for y := int32(-down); y <= down; y++ {
		for x := int32(-across); x <= across; x++ {
			cell := center.Add(x, y)
			if max(x, -x) <= clearance && y >= 0 && y <= 1 && land.IsSolid(cell) {
				return 0
			}
			if count := &counts[land.TileAt(cell)]; *count < maxCounted {
				*count++
				score++
			}
		}
	}
	return score
}
