// Package trap draws the traps of a stage's terrain and their levers. A tile uses the sprites trap/LOOK and trap/LOOK/down.
package trap

import (
	"altair/data/fixed"
	"altair/data/terrain"
	"altair/game/world"
	"altair/render/atlas"
	"altair/render/internal/layer"
	"altair/render/internal/paint"
)

const (
	hangingHeight = 120
	hoistSeconds  = 1.5
	// The sprites of a tile whose look has none.
	defaultTrap, defaultLever = "trap/chandelier", "trap/winch"
)

// Draw finds traps by their levers, since one without a lever never falls.
func Draw(dc *layer.Context) {
	const margin = 2 * world.LeverReach
	w := dc.World
	if !w.Stage().Terrain.HasLevers() {
		return
	}
	first, last := dc.CellsInView(margin)
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			if lever := (terrain.Cell{X: x, Y: y}); w.TileAt(lever).IsLever {
				if cell, found := w.TrapOfLever(lever); found {
					drawTrapAndLever(dc, cell, lever)
				}
			}
		}
	}
}

func spriteOf(dc *layer.Context, cell terrain.Cell, fallback, pose string) *atlas.Sprite {
	return dc.Atlas.Sprite("trap/"+dc.World.TileAt(cell).Look+pose, fallback+pose)
}

func drawTrapAndLever(dc *layer.Context, cell, lever terrain.Cell) {
	row, released := &dc.World.TileAt(cell).Trap, dc.World.TrapInUse(cell)
	center, leverPos := paint.FromFixed(cell.Center()), paint.FromFixed(lever.Center())
	if released == nil {
		drawLandingArea(dc, center, row.Radius, 0)
		drawHanging(dc, cell, leverPos, 1)
		drawArmedLever(dc, spriteOf(dc, lever, defaultLever, ""), leverPos)
		return
	}
	dc.Floor.Sprite(spriteOf(dc, lever, defaultLever, "/down"), paint.Pose{Pos: leverPos}, paint.White)
	since, delay, rearm := dc.TicksToSeconds(dc.World.Run.Clock-released.At), row.Delay.Seconds().Float(), row.Rearm.Seconds().Float()
	switch left := delay + rearm - since; {
	case since < delay:
		fallen := paint.Clamp01(since / delay)
		drawLandingArea(dc, center, row.Radius, fallen)
		drawHanging(dc, cell, leverPos, 1-fallen*fallen*fallen)
	case left < hoistSeconds:
		drawHanging(dc, cell, leverPos, 1-left/hoistSeconds)
	default:
		dc.Floor.Sprite(spriteOf(dc, cell, defaultTrap, "/down"), paint.Pose{Pos: center.Up(20)}, paint.White)
		dc.Floor.Ring(paint.ProgressArc(leverPos, 34, 1-left/rearm), 2*paint.ArtPixel, paint.Gold.Fade(0.5))
	}
}

// drawLandingArea is gold and never the danger colour, since a trap cannot hurt a hero.
func drawLandingArea(dc *layer.Context, center paint.Vec, radius fixed.Num, fallen float64) {
	area := paint.CircleArc(center, radius.Float())
	dc.Floor.Ring(area, area.Radius, paint.Black.Fade(0.16+0.35*fallen))
	dc.Floor.EllipseGlow(center, paint.XY(80, 40), paint.Black.Fade(0.8))
	dc.Floor.GradientRing(area, 16, paint.Gold.Fade(0.14+0.3*fallen), paint.Transparent)
	dc.Floor.DashedCircle(center, area.Radius, 0, 28, paint.Gold.Fade(0.7+0.3*fallen))
}

// drawHanging takes a share of the trap's full height. It fades while a hero is near enough for it to hide a threat.
func drawHanging(dc *layer.Context, cell terrain.Cell, lever paint.Vec, height float64) {
	sprite := spriteOf(dc, cell, defaultTrap, "")
	pos, opacity := paint.FromFixed(cell.Center()).Up(20+hangingHeight*height), 1.0
	pos.X += 3 * height * paint.Sine(0.3*dc.RunSeconds())
	for id := range dc.WatchedSeats().All() {
		opacity = min(opacity, 1-0.6*height*paint.Ramp(dc.HeroDrawPos(id).Sub(pos).Len(), 150, 70))
	}
	top, rope := pos.Up(float64(sprite.Size.Y)-4), paint.Gold.Mix(paint.Black, 0.3).Fade(0.8*opacity)
	dc.Air.TaperedLine(paint.NewLineEnd(top, 2*paint.ArtPixel, rope), paint.FadedLineEnd(top.Up(90), 2*paint.ArtPixel))
	if height == 1 {
		dc.Air.Line(lever, top, paint.ArtPixel, rope)
	}
	dc.Air.Sprite(sprite, paint.Pose{Pos: pos, Frame: int(8 * dc.Time)}, paint.White.Fade(opacity))
	dc.AddLight(pos.Up(-50), 230, paint.Gold, 0.5)
}

func drawArmedLever(dc *layer.Context, sprite *atlas.Sprite, pos paint.Vec) {
	pulse := paint.Fract(0.8 * dc.Time)
	dc.Floor.Ring(paint.CircleArc(pos, 30+16*pulse), 2*paint.ArtPixel, paint.Gold.Fade(1-pulse))
	dc.Floor.Sprite(sprite, paint.Pose{Pos: pos}, paint.White)
	dc.Air.Sprite(dc.Atlas.Sprite("mark/step-here"), paint.Pose{Pos: pos.Up(42 + 4*paint.Sine(1.6*dc.Time))}, paint.White)
	dc.AddLight(pos, 90, paint.Gold, 0.6)
}
