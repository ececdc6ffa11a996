import { BlockFile } from './block-file.js';
import type { Manifest, TableValues } from './format.js';

/** An open catalog file. */
export class CatalogFile extends BlockFile<Manifest> {
  get<Table extends keyof TableValues>(table: Table, key: string): TableValues[Table] | undefined {
    return this.find(this.manifest.tables[table], key);
  }

  *entries<Table extends keyof TableValues>(table: Table): Generator<[string, TableValues[Table]]> {
    const place = this.manifest.tables[table];
    for (let index = 0; index < place.buckets; index++) yield* this.bucket<TableValues[Table]>(place, index);
  }

  names(): string[] {
    return this.block(this.manifest.names);
  }
}
