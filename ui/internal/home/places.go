package home

// Pictures is the folder for pictures of nights.
func (p *Player) Pictures() string { return p.folder.path("pictures") }

// ExportPath is the file that the menu exports to, and imports from.
func (p *Player) ExportPath() string { return p.path("export", ".toml") }
