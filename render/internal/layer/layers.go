package layer

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"altair/render/atlas"
	"altair/render/internal/paint"
)

// Layers are what a frame is drawn on, from bottom to top. The night dims only those below Danger.
//
// Shapes on Floor, Air and Danger are drawn one cell to an art pixel, which makes pixel art of them.
// On Air and Danger, sprites lie over all of the layer's shapes.
type Layers struct {
	Floor   *paint.Canvas // flat scenery and friendly pools
	Shadows *paint.Canvas
	Bodies  *paint.Canvas // pickups, then creatures and tall scenery
	Air     *paint.Canvas // friendly shots
	Danger  *paint.Canvas // hostile telegraphs and shots
	Marks   *paint.Canvas // numbers, pings and heroes' outlines

	lights *paint.Canvas

	// The panes share one sheet, so that one draw call fills them all.
	floor, air, danger, light *paint.Buffer
	texture                   *ebiten.Image
	upscaleBatch              *paint.Batch
}

// ID picks one of the layers that look files can draw on.
type ID uint8

// IDs has the layers by the names that look files use.
var IDs = map[string]ID{"floor": 0, "air": 1, "danger": 2, "marks": 3}

// Canvas returns the layer with that ID.
func (l *Layers) Canvas(id ID) *paint.Canvas {
	return [...]*paint.Canvas{l.Floor, l.Air, l.Danger, l.Marks}[id]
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

// GroundBuffer is the picture beneath the floor, which the ground must cover on every frame.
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
	// A couch's view changes size on every frame, and must not need a new texture on each.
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

// Present puts the layers on the screen, and empties them. Neighbours that share a texture and a
// blend make one draw call.
func (dc *Context) Present(screen *ebiten.Image) {
	art, over, filter := dc.Atlas.Image(), ebiten.BlendSourceOver, ebiten.FilterNearest
	for _, buffer := range dc.buffers() {
		buffer.Flush(buffer.Image, art, filter, over)
	}
	if paint.Fract(dc.Camera.Scale*paint.ArtPixel) != 0 {
		filter = ebiten.FilterPixelated // dearer, but keeps art pixels even where they do not fit the screen's
	}
	enlarge := func(buffer *paint.Buffer, tint paint.Color, filter ebiten.Filter, blend ebiten.Blend) {
		buffer.AddToBatch(dc.upscaleBatch, tint)
		dc.upscaleBatch.Flush(screen, dc.texture, filter, blend)
	}
	enlarge(dc.floor, paint.White, filter, ebiten.BlendCopy)
	dc.Shadows.Sprites.Flush(screen, art, filter, over)
	dc.Bodies.Sprites.Flush(screen, art, filter, over)
	enlarge(dc.air, paint.FromRGBA(dc.Palette.FriendlyTint()), filter, over)
	dc.Air.Sprites.Flush(screen, art, filter, over)
	enlarge(dc.light, paint.White, ebiten.FilterNearest, doubleMultiply)
	dc.coverOutsideView()
	enlarge(dc.danger, paint.White, filter, over)
	dc.Danger.Sprites.Flush(screen, art, filter, over)
	dc.Marks.Sprites.Flush(screen, art, filter, over)
}
