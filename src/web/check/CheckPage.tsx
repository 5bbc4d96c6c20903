import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { ApiResult } from '../api/request';
import { Alert, Page } from '../common/Page';
import { remember, useRemembered } from '../common/storage';
import { checkFragment, type CheckLink } from '../route';
import { Loading, Refused, useAnswer } from './answers';
import { COURSE_KEY, keepLink, openCourse, type Course } from './course';
import { HandInChecked } from './HandInChecked';
import { HandInForm } from './HandInForm';
import { HandInProgress } from './HandInProgress';
import { languageAmong, LanguageSwitch, PageLanguage, phrasesIn, usePhrases } from './language';

export function CheckPage({ link }: { link: CheckLink }): VNode {
  const [answer, reload] = useAnswer(() => openCourse(link));
  const course = answer?.ok ? answer.body : undefined;
  const [chosen, choose] = useRemembered<string | undefined>('language', undefined);
  const language = languageAmong(chosen, course?.language);
  const phrase = phrasesIn(language);
  const { id } = link;

  // The course key leaves the address, so that a student who shares a link does not share the key.
  useState(() => link.key && remember(COURSE_KEY, link.key));
  useLayoutEffect(() => {
    history.replaceState(null, '', checkFragment({ ...(course?.link ?? link), id }));
    if (course && !id) keepLink(course.link);
  }, [course]);
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    return () => void (document.documentElement.lang = 'en');
  }, [language]);

  const tools = (
    <>
      <LanguageSwitch onChoose={choose} />
      {id && (
        <a class="button small primary" href={checkFragment({ ...(course?.link ?? link), id: undefined })}>
          {phrase('check.again')}
        </a>
      )}
    </>
  );
  return (
    <PageLanguage.Provider value={language}>
      <Page title={phrase('check.title')} class="check-page" tools={tools}>
        {id && answer ? (
          // Its id is all that reading a check takes, so it also opens without the course.
          <HandInProgress id={id}>{course?.student && <HandInChecked course={course} id={id} />}</HandInProgress>
        ) : (
          <main class="check">
            <Start answer={answer} reload={reload} />
          </main>
        )}
      </Page>
    </PageLanguage.Provider>
  );
}

function Start({ answer, reload }: { answer?: ApiResult<Course>; reload: () => void }): VNode {
  const phrase = usePhrases();
  if (!answer) return <Loading />;
  if (!answer.ok) return <Refused refusal={answer.body} retry={reload} />;
  return answer.body.open ? <HandInForm course={answer.body} /> : <Alert>{phrase('refusal.closed')}</Alert>;
}
