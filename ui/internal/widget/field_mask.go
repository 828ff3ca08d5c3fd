package widget

// ShowLast replaces the text that the field just declared will draw, as a password's mask does.
func (f *Form) ShowLast(text string) { f.controls[len(f.controls)-1].value = text }
