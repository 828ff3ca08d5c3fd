package render

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/data"
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/world"
)

// addBoss starts a fight with a boss that has just arrived.
func (s *fixture) addBoss(t *testing.T, key string) (*world.Enemy, *world.BossFight) {
	t.Helper()
	w := s.view.World
	kind, err := w.Rules.FindEnemy(key)
	if err != nil {
		t.Fatal(err)
	}
	w.Enemies = []world.Enemy{newEnemy(kind)}
	w.Run.BossFights[0] = world.BossFight{Boss: w.Enemies[0].ID, Kind: kind}
	return &w.Enemies[0], &w.Run.BossFights[0]
}

func (s *fixture) raiseFence(t *testing.T) terrain.Rect {
	t.Helper()
	boss, _ := s.addBoss(t, "terminus")
	size := s.view.World.Rules.Director.Bosses.FenceTiles
	area := terrain.Rect{Min: terrain.Cell{X: -1, Y: -1}, Max: terrain.Cell{X: size[0] - 1, Y: size[1] - 1}}
	s.view.World.Run.Fence = world.Fence{Area: area, Boss: boss.ID}
	return area
}

// comeToRest draws enough frames for the camera and the fence to stop moving.
func (s *fixture) comeToRest() (last frameVertices) {
	for range 16 {
		last = s.drawFrame(maxFrameTime)
	}
	return last
}

func TestTheCameraEasesToShowTheWholeFenceClearOfTheHUD(t *testing.T) {
	s, far := newFixture(t), fixed.Vec{X: -4000 * fixed.One}
	s.Shake = false
	for name, focus := range map[string]Focus{
		"a player": {Own: 1}, "a couch": {Own: 0b11, Couch: world.Key{1}}, "a spectator": {FreeCamera: &far},
	} {
		s.view.World.Seats[0].Machine, s.view.World.Seats[1].Machine = focus.Couch, focus.Couch
		s.focus, s.view.World.Run.Fence, s.state.framing = focus, world.Fence{}, framing{}
		s.focus.HUD, s.screen = Insets{Top: 0.15, Bottom: 0.15}, ebiten.NewImage(800, 600)
		s.drawFrame(maxFrameTime)
		before, area := s.ToWorld(400, 300), s.raiseFence(t)
		if s.drawFrame(time.Second / 60); !s.ToWorld(400, 300).IsWithin(before, 80*fixed.One) && focus.FreeCamera == nil {
			t.Errorf("the camera of %s jumped", name)
		}
		s.comeToRest()
		left, top := s.ToScreen(area.Min.Corner())
		right, bottom := s.ToScreen(area.Max.Corner())
		if left < 0 || right > 800 || top < 90 || bottom > 510 {
			t.Errorf("%s sees the fence from %.0f,%.0f to %.0f,%.0f", name, left, top, right, bottom)
		}
	}
}

func TestTheFenceRisesCrumblesWhatIsSolidAndFalls(t *testing.T) {
	s := newFixture(t)
	w, bare := s.view.World, len(s.drawFrame(0).hostile)
	bareBodies := len(s.drawFrame(0).bodies)
	drawRise := func() int {
		s.state = s.looks.newRunState(s.state.run)
		w.Enemies[0].Age = 0
		return len(s.drawFrame(maxFrameTime).friendly)
	}
	s.raiseFence(t)
	withSolids, layout := drawRise(), w.Stage().Terrain
	w.Stage().Terrain = data.Map{}.Terrain
	if without := drawRise(); withSolids <= without {
		t.Errorf("nothing crumbles: %d vertices with solid tiles, and %d without", withSolids, without)
	}
	w.Stage().Terrain, w.Enemies[0].Age = layout, fixed.Minute
	if up := len(s.comeToRest().hostile); up < bare+1000 {
		t.Errorf("the fence adds only %d vertices", up-bare)
	}
	if bodies := len(s.drawFrame(0).bodies); bodies < bareBodies+200 {
		t.Errorf("the horde that waits outside adds only %d vertices", bodies-bareBodies)
	}
	w.Run.Fence.Boss = 0
	if down := len(s.comeToRest().hostile); down > bare+100 {
		t.Errorf("%d vertices are left after it has fallen", down-bare)
	}
}

func TestABossesShellWeakPointAndOpenPhylacteryAreDrawnAboveTheCrowd(t *testing.T) {
	s := newFixture(t)
	w := s.view.World
	expectMore := func(what string, change func()) {
		t.Helper()
		before := len(s.drawFrame(0).hostile)
		if change(); len(s.drawFrame(0).hostile) <= before {
			t.Errorf("%s is not drawn", what)
		}
	}
	_, fight := s.addBoss(t, "terminus")
	expectMore("the shell", func() { fight.Adapted = true })
	expectMore("the weak point", func() { fight.WeakPoint.IsOpen = true })

	boss, fight := s.addBoss(t, "malachar")
	phylactery := newEnemy(w.KindOf(boss).Phylacteries[0].ID)
	phylactery.ID, phylactery.Master, phylactery.Faded = boss.ID+1, boss.ID, true
	w.Enemies = append(w.Enemies, phylactery)
	expectMore("the ring of the open phylactery", func() { fight.OpenPhylactery = phylactery.ID })
}

func TestDawnBringsAGoldenSkyBurnsTheHordeAndMakesTheHeroesJump(t *testing.T) {
	s := newFixture(t)
	w := s.view.World
	w.Heroes[0].Vel, w.Heroes[1].State = fixed.Vec{}, world.NoHero
	warmth := func(outcome world.Outcome, sweep fixed.Num) (sum float64) {
		w.Run.Dawn = world.Dawn{Outcome: outcome, From: fixed.Vec{Y: -360 * fixed.One}, To: fixed.Vec{Y: 500 * fixed.One}}
		w.Run.Dawn.Age = w.DawnTiming().Wait + w.DawnTiming().Sweep.Mul(sweep)
		for _, v := range s.drawFrame(0).hostile {
			sum += float64(v.ColorR - v.ColorB)
		}
		return sum
	}
	early, pale, golden := warmth(world.Victory, 0), warmth(world.Cleared, fixed.One), warmth(world.Victory, fixed.One)
	if golden < 100 || golden <= max(early, pale) {
		t.Errorf("the warmth is %.0f at sunrise, %.0f after a clear and %.0f after a victory", early, pale, golden)
	}

	s.comeToRest()
	low, high := float32(1e9), float32(0)
	for range 8 {
		y := s.drawFrame(maxFrameTime).marks
		top := y[len(y)/2].DstY
		low, high = min(low, top), max(high, top)
	}
	if high-low < 15 {
		t.Errorf("the hero moves only %.0f pixels", high-low)
	}

	warmth(world.Victory, fixed.Half)
	embersAt := func(behind fixed.Num) int {
		w.Enemies = []world.Enemy{newEnemy(findEnemy(w, (*data.Enemy).IsHorde))}
		w.Enemies[0].Pos.Y = w.DawnEdge() - behind
		return len(s.drawFrame(0).hostile)
	}
	if embersAt(world.DawnBurnDepth/2) <= embersAt(-10*fixed.One) {
		t.Error("an enemy in the light does not burn")
	}
}

func TestAPlayersOwnEffectsFadeWhileABossIsInView(t *testing.T) {
	s := newFixture(t)
	usual := s.context.WeaponOpacity(0)
	boss, _ := s.addBoss(t, "hollow-king")
	s.comeToRest()
	faded := s.context.WeaponOpacity(0)
	boss.Pos.X = 2000 * fixed.One
	s.comeToRest()
	if after := s.context.WeaponOpacity(0); faded > 0.7*usual || after < 0.9*usual {
		t.Errorf("the opacity is %v alone, %v beside a boss and %v once it has gone", usual, faded, after)
	}
}
