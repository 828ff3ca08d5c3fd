package paint

import "math"

// Camera maps world pixels to the pixels of an image.
type Camera struct {
	Center   Vec
	HalfSize Vec     // of the width and height that show, in world pixels
	Scale    float64 // image pixels to a world pixel
	origin   Vec     // where the world's origin falls on the image
}

// MaxViewSize is the most of the world that any image shows.
var MaxViewSize = Vec{3200, 2000}

// NewCamera covers the image with a view, cropping what does not fit. An image of so odd a shape
// that it would crop too much to play by shows more than the view instead.
func NewCamera(center, imageSize, view Vec) Camera {
	const keptWidth, keptHeight = 0.6, 0.74
	scale := min(imageSize.X/(keptWidth*view.X), imageSize.Y/(keptHeight*view.Y), max(imageSize.X/view.X, imageSize.Y/view.Y))
	scale = max(scale, imageSize.X/MaxViewSize.X, imageSize.Y/MaxViewSize.Y)
	return Camera{
		Center: center, HalfSize: imageSize.Mul(0.5 / scale), Scale: scale,
		origin: roundVec(imageSize.Mul(0.5)).Sub(roundVec(center.Mul(scale))),
	}
}

func (c *Camera) ToImage(p Vec) Vec { return p.Mul(c.Scale).Add(c.origin) }

func (c *Camera) ToWorld(p Vec) Vec { return p.Sub(c.origin).Mul(1 / c.Scale) }

// toImageSnapped is ToImage on a whole pixel, which keeps sprites crisp. It rounds as the origin does, so
// whatever the camera follows stands perfectly still.
func (c *Camera) toImageSnapped(p Vec) Vec { return roundVec(p.Mul(c.Scale)).Add(c.origin) }

// InView reports whether a place is within margin of the view.
func (c *Camera) InView(p Vec, margin float64) bool {
	return math.Abs(p.X-c.Center.X) <= c.HalfSize.X+margin && math.Abs(p.Y-c.Center.Y) <= c.HalfSize.Y+margin
}

func roundVec(v Vec) Vec { return Vec{math.Floor(v.X + 0.5), math.Floor(v.Y + 0.5)} }
