export const SCENES = ['bet', 'deal', 'wall', 'seed', 'real', 'catch'] as const;
export type SceneName = (typeof SCENES)[number];

/** Every page of the story, in order. */
export const STORY_PAGES = [...SCENES, 'end'] as const;
export type StoryPage = (typeof STORY_PAGES)[number];
