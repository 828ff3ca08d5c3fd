package assets

import "image/color"

// Palette is a set of the colours that carry meaning, for one kind of colour vision.
type Palette uint8

const (
	Standard Palette = iota
	RedGreen
	BlueYellow
)

// PaletteKeys are the palettes' names in the settings.
var PaletteKeys = [...]string{Standard: "standard", RedGreen: "red-green", BlueYellow: "blue-yellow"}

// Seat is the colour of a seat, counted from 0.
func (p Palette) Seat(seat int) color.RGBA { return Seats[seat] }
