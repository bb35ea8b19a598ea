- _id: folderDemons0000
  name: Demons
- _id: folderAngels0000
  name: Angels (The Sorcerer's Soul; our own)
