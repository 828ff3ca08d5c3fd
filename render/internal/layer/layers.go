package layer

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/render/atlas"
	"altair/render/internal/paint"
)

// Layers are what a frame is drawn on, from bottom to top. Lighting only affects those below Danger.
//
// Shapes on Floor, Air and Danger are drawn at the resolution of the art, so they look like pixel art. On Air and Danger, sprites
// are above all of the layer's shapes.
type Layers struct {
	Floor   *paint.Canvas // flat scenery and friendly pools
	Shadows *paint.Canvas
	Bodies  *paint.Canvas // pickups, then creatures and tall scenery
	Air     *paint.Canvas // friendly shots
	Danger  *paint.Canvas // hostile telegraphs and shots
	Marks   *paint.Canvas // numbers, pings and heroes' outlines

	lights *paint.Canvas

	// The buffers share one texture, so that one draw call fills them all.
	floor, air, danger, light *paint.Buffer
	texture                   *ebiten.Image
	upscaleBatch              *paint.Batch
}

// ID picks one of the layers that look files can draw on.
type ID uint8

// Unchanged is the ID for a step that names no layer.
const Unchanged ID = 0

// IDs has the layers by the names that look files use.
var IDs = map[string]ID{"": Unchanged, "floor": 1, "bodies": 2, "air": 3, "danger": 4, "marks": 5}

func (l *Layers) Canvas(id ID) *paint.Canvas {
	return [...]*paint.Canvas{nil, l.Floor, l.Bodies, l.Air, l.Danger, l.Marks}[id]
}

func newLayers(a *atlas.Atlas, camera *paint.Camera, danger *paint.Color) Layers {
	l := Layers{
		floor: paint.NewBuffer(paint.ArtPixel), air: paint.NewBuffer(paint.ArtPixel), danger: paint.NewBuffer(paint.ArtPixel),
		light: paint.NewBuffer(lightCellSize), upscaleBatch: paint.NewBatch(camera),
	}
	whole := func(b *paint.Batch) *paint.Canvas { return paint.NewCanvas(a, b, b, danger) }
	l.Floor, l.lights = whole(l.floor.Batch), whole(l.light.Batch)
	l.Shadows, l.Bodies, l.Marks = whole(paint.NewBatch(camera)), whole(paint.NewBatch(camera)), whole(paint.NewBatch(camera))
	l.Air = paint.NewCanvas(a, l.air.Batch, paint.NewBatch(camera), danger)
	l.Danger = paint.NewCanvas(a, l.danger.Batch, paint.NewBatch(camera), danger)
	return l
}

func (l *Layers) buffers() [4]*paint.Buffer {
	return [...]*paint.Buffer{l.floor, l.air, l.danger, l.light}
}

// GroundBuffer is the image under the floor layer. The ground must cover it on every frame.
func (l *Layers) GroundBuffer() *paint.Buffer { return l.floor }

func (l *Layers) resetBuffers(view *paint.Camera) {
	if l.texture == nil || l.floor.Image.Bounds().Size() != l.floor.SizeFor(view) {
		l.allocateBuffers(view)
	}
	l.texture.SubImage(image.Rectangle{Max: l.floor.SizeFor(view).Mul(2)}).(*ebiten.Image).Clear()
	for _, buffer := range l.buffers() {
		buffer.AlignTo(view)
	}
}

func (l *Layers) allocateBuffers(view *paint.Camera) {
	slot := l.floor.SizeFor(view)
	// Round up, because a shared couch view changes size on every frame.
	const step = 128
	if size := slot.Add(image.Pt(step-1, step-1)).Div(step).Mul(2 * step); l.texture == nil || l.texture.Bounds().Size() != size {
		if l.texture != nil {
			l.texture.Deallocate()
		}
		l.texture = ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
	}
	for i, buffer := range l.buffers() {
		place := image.Rectangle{Max: buffer.SizeFor(view)}.Add(image.Pt(i%2*slot.X, i/2*slot.Y))
		buffer.Image = l.texture.SubImage(place).(*ebiten.Image)
	}
}

// Present draws the layers on the screen and empties them. Ebitengine merges consecutive draws with the same texture and
// blend mode into one draw call.
func (dc *Context) Present(screen *ebiten.Image) {
	art, over, filter := dc.Atlas.Image(), ebiten.BlendSourceOver, ebiten.FilterNearest
	for _, buffer := range dc.buffers() {
		buffer.Flush(buffer.Image, art, filter, over)
	}
	if paint.Fract(dc.Camera.Scale*paint.ArtPixel) != 0 {
		filter = ebiten.FilterPixelated // slower, but keeps art pixels the same size at a fractional scale
	}
	upscale := func(buffer *paint.Buffer, tint paint.Color, filter ebiten.Filter, blend ebiten.Blend) {
		buffer.AddToBatch(dc.upscaleBatch, tint)
		dc.upscaleBatch.Flush(screen, dc.texture, filter, blend)
	}
	upscale(dc.floor, paint.White, filter, ebiten.BlendCopy)
	dc.Shadows.Sprites.Flush(screen, art, filter, over)
	dc.Bodies.Sprites.Flush(screen, art, filter, over)
	// Fading the whole layer lets the horde show through, however many effects are stacked on it.
	upscale(dc.air, paint.FromRGBA(dc.Palette.FriendlyTint()).Fade(1-0.3*dc.Clutter), filter, over)
	dc.Air.Sprites.Flush(screen, art, filter, over)
	upscale(dc.light, paint.White, ebiten.FilterNearest, doubleMultiply)
	dc.coverOutsideView()
	if dc.DangerShadow > 0 && len(dc.World.Hazards) > 0 {
		dc.danger.AddShiftedToBatch(dc.upscaleBatch, paint.XY(paint.ArtPixel, paint.ArtPixel), paint.Black.Fade(dc.DangerShadow))
	}
	upscale(dc.danger, paint.White, filter, over)
	dc.Danger.Sprites.Flush(screen, art, filter, over)
	dc.Marks.Sprites.Flush(screen, art, filter, over)
}

// coverOutsideView covers anything that a very wide or tall window shows beyond the view with bare, dark ground. Enemies spawn out
// there, and players must not see that.
func (dc *Context) coverOutsideView() {
	const depth = 70 // pixels over which creatures fade in
	near, far := paint.Color{R: 0.58, G: 0.62, B: 0.82, A: 1}, paint.Color{R: 0.3, G: 0.32, B: 0.48, A: 1}
	shown := dc.Camera.HalfSize.Add(paint.XY(paint.ArtPixel, paint.ArtPixel))
	for _, side := range [...]struct {
		direction            paint.Vec
		view, shown, breadth float64
	}{
		{paint.XY(1, 0), dc.viewSize.X / 2, shown.X, 2 * shown.Y}, {paint.XY(-1, 0), dc.viewSize.X / 2, shown.X, 2 * shown.Y},
		{paint.XY(0, 1), dc.viewSize.Y / 2, shown.Y, 2 * shown.X}, {paint.XY(0, -1), dc.viewSize.Y / 2, shown.Y, 2 * shown.X},
	} {
		if side.shown <= side.view+2*paint.ArtPixel {
			continue
		}
		end := func(distance float64, tint paint.Color) paint.LineEnd {
			return paint.NewLineEnd(dc.Camera.Center.Add(side.direction.Mul(distance)), side.breadth, tint)
		}
		dc.floor.AddStripToBatch(dc.upscaleBatch, end(side.view-depth, paint.Transparent), end(side.view, near))
		dc.floor.AddStripToBatch(dc.upscaleBatch, end(side.view, near), end(side.shown, near.Mix(far, (side.shown-side.view)/300)))
	}
}

// DrawNumber draws a whole number on the Marks layer, centred on a position.
func (dc *Context) DrawNumber(n int, at paint.Vec, zoom float64, color paint.Color) {
	advance := float64(dc.digits.Size.X-1) * paint.ArtPixel * zoom // neighbours share their outlines
	for rest := n; rest >= 10; rest /= 10 {
		at.X += advance / 2
	}
	for more := true; more; more = n > 0 {
		dc.Marks.Sprite(dc.digits, paint.Pose{Pos: at, Frame: n % 10, Stretch: paint.UniformStretch(zoom)}, color)
		at.X -= advance
		n /= 10
	}
}
