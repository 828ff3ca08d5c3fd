package canvas

// ParagraphHeight is the room that Paragraph takes in a box of some width.
func (c *Canvas) ParagraphHeight(font Font, width int, s string) (height int) {
	for ; s != ""; height += LineHeight {
		_, s = c.breakLine(font, s, width)
	}
	return height
}
