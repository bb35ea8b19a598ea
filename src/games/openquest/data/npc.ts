import { motiveFields } from "../../../foundry";
import { CharacterModel } from "./character";

const schema = () => ({ ...CharacterModel.defineSchema(), ...motiveFields() });

export class NpcModel extends CharacterModel {
  static override defineSchema = schema;
}
