package world

// A table is the bytes of a slice's items, a row for each. Most columns compress best on their own, because neighbouring items are
// alike field by field. Those that jump among a few values, such as an enemy's kind, its speed and its statuses, go together, and
// compress best row by row.

// packTable gives a byte for each column, which is 1 if it goes by row, and then the cells in the order of eachCell.
func packTable(table []byte, rows int) []byte {
	columns := len(table) / rows
	packed := make([]byte, columns, columns+len(table))
	for column := range columns {
		packed[column] = BoolToByte(jumpsAmongFewValues(table[column:], columns))
	}
	eachCell(packed[:columns], rows, func(index int) { packed = append(packed, table[index]) })
	return packed
}

func unpackTable(packed []byte, rows int) []byte {
	columns := len(packed) / (rows + 1)
	table, cells := make([]byte, rows*columns), packed[columns:]
	eachCell(packed[:columns], rows, func(index int) { table[index], cells = cells[0], cells[1:] })
	return table
}

func jumpsAmongFewValues(column []byte, stride int) bool {
	const few = 64
	var seen [256]bool
	values, jumps := 0, 0
	for i := 0; i < len(column); i += stride {
		if !seen[column[i]] {
			seen[column[i]], values = true, values+1
		}
		if i > 0 && column[i] != column[i-stride] {
			jumps++
		}
	}
	return values <= few && jumps > 2*values
}

// eachCell visits the columns that go on their own, and then the rest of each row.
func eachCell(goesByRow []byte, rows int, visit func(index int)) {
	var together []int
	for column, byRow := range goesByRow {
		if byRow != 0 {
			together = append(together, column)
			continue
		}
		for row := range rows {
			visit(row*len(goesByRow) + column)
		}
	}
	for row := range rows {
		for _, column := range together {
			visit(row*len(goesByRow) + column)
		}
	}
}
